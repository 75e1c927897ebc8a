title: Level
description: A spell level.
x-plural: levels
required: [number, sum]
properties:
  number: {type: integer, minimum: 1, x-print: hidden, description: "From 1, since 0 is a fizzle."}
  sum: {type: integer, description: The lowest magic sum that reaches it.}
