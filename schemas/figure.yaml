title: Figure
description: An expression worked out over a range of inputs, printed as a table or a graph.
x-plural: figures
type: object
properties:
  for:
    type: object
    additionalProperties: {type: string, format: expression}
    maxProperties: 2
    description: Names, and the lists they run over. The first gives the rows, a second the columns.
  value:
    description: What each cell holds, or a heading and an expression for each column.
    oneOf:
      - {type: string, format: expression}
      - {type: object, additionalProperties: {type: string, format: expression}}
  odds:
    type: string
    format: expression
    description: In place of value, a roll; the chance of each of its outcomes is printed.
  fields:
    type: array
    items: {type: string, format: expression}
    description: If the odds are of a record, the fields to print, each on its own.
  balance:
    type: object
    description: In place of value or odds, how entries compare under a rule.
    required: [rule, entries]
    properties:
      rule: {type: string, format: expression, description: "A rule, or an expression of first and second."}
      entries: {type: string, format: expression, description: "A plural name, or any list of entries."}
      against: {type: string, format: expression, description: "The opponents; by default, the same entries."}
      with:
        type: object
        additionalProperties: {type: string, format: expression}
        description: The rule's other inputs.
      field: {type: string, format: expression, description: "The field to compare, if the rule gives a record."}
      cost: {type: string, format: expression, description: "A field, an expression or none; by default cost, points or rank."}
      margin: {type: string, format: expression, description: "How far from par an outlier is, such as 5% or 0.5."}
      parts:
        type: array
        items: {enum: [matrix, worth, keywords]}
        description: The tables to print; by default, all three.
  format:
    enum: [percent, decimal, exact]
    description: How numbers print. By default chances are percentages and fractions are decimals.
  show: {enum: [table, bars, lines], default: table, description: A table or a graph.}
