title: Table
description: Rows to roll on or to look up by number, such as a chaos or corruption table.
x-plural: tables
type: object
required: [rows]
properties:
  roll: {type: string, format: dice, description: "The dice, such as 2d6, d66 or d%. Without them the table is looked up."}
  modifier:
    type: object
    description: The range of what may be added to the roll.
    properties:
      min: {type: integer, description: "The lowest modifier; 0 if left out, unless max is negative."}
      max: {type: integer, description: "The highest modifier. Without it, the last row must be open, such as 12+."}
  row: {type: string, format: expression, description: A record schema that gives the rows fields of their own.}
  rows:
    type: array
    minItems: 1
    description: Plain texts, numbered in order, or rows with a roll.
    items:
      oneOf: [{type: string, format: markdown}, {$ref: row.yaml}]
