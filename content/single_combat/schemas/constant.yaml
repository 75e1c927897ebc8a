title: Constant
description: A number that both the rules and the book use.
x-plural: constants
required: [value]
properties:
  value: {type: integer, description: The number.}
