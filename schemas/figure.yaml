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
  format:
    enum: [percent, decimal, exact]
    description: How numbers print. By default chances are percentages and fractions are decimals.
  show: {enum: [table, bars, lines], default: table, description: A table or a graph.}
