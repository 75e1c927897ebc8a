title: Option
description: A piece of equipment or training that a seer may buy.
x-plural: options
required: [points, text]
properties:
  points: {type: integer, minimum: 1, description: What it adds to the price of a force.}
