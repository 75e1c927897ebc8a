title: Spot
description: A place on the table, in inches from its south-west corner.
x-short: "{east}/{north}"
required: [east, north]
properties:
  east: {type: integer, minimum: 0, description: Inches from the west edge.}
  north: {type: integer, minimum: 0, description: Inches from the south edge.}
