title: Constant
description: A number that the rules and the book share. Its name says what it measures.
x-plural: constants
required: [value]
properties:
  value: {type: integer, description: The number.}
