title: Rule
description: One expression that gives a Python function, exact odds and numbers for the book.
x-plural: rules
type: object
required: [result]
properties:
  inputs:
    type: object
    description: Each input's name and type.
    additionalProperties:
      oneOf: [{type: string, format: expression}, {$ref: rule_input.yaml}]
  moments:
    type: object
    description: Each moment's name, and the things in play then, whose effects change the steps.
    additionalProperties: {type: string, format: expression}
  let:
    type: object
    description: Named steps, in order. Each is rolled once, however often it is used.
    additionalProperties: {type: string, format: expression}
  result:
    description: An expression, or a name and an expression for each field of a record.
    oneOf:
      - {type: string, format: expression}
      - {type: object, minProperties: 1, additionalProperties: {type: string, format: expression}}
  examples:
    type: array
    description: Expressions that must be true.
    items: {type: string, format: expression}
