title: School
description: A tradition of magic, with its own spells and its own ways of going wrong.
x-plural: schools
required: [text, chaos, corruption, quest]
properties:
  chaos: {type: string, x-ref: table, x-print: hidden, description: Rolled on a double.}
  corruption: {type: string, x-ref: table, x-print: hidden, description: Rolled on a triple.}
  quest:
    type: string
    format: markdown
    x-print: hidden
    description: What averts the last doom.
  theme: {$ref: std:theme, x-print: hidden, description: The look of its cards.}
