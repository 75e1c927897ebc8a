title: Number
description: A figure that the rules and the book share.
x-plural: numbers
required: [value]
properties:
  value: {type: integer, description: The figure itself.}
