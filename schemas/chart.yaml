title: Chart
description: Cells under labelled rows and columns.
x-plural: charts
type: object
required: [columns, rows]
$defs:
  line: {type: array, minItems: 1, items: {type: string, format: expression}}
properties:
  columns: {$ref: "#/$defs/line", description: The label of each column.}
  rows:
    description: Each row's label and its cells, as a mapping or as lists that start with the label.
    oneOf:
      - {type: object, minProperties: 1, additionalProperties: {$ref: "#/$defs/line"}}
      - {type: array, minItems: 1, items: {$ref: "#/$defs/line"}}
  row_kind: {type: string, format: expression, description: "A kind: the row labels are its ids, and print as names."}
  column_kind: {type: string, format: expression, description: The same for the column labels.}
  row_title: {type: string, description: What the row labels are.}
  column_title: {type: string, description: What the column labels are.}
  read_as: {enum: [numbers, text], description: "Whether cells and labels such as 3/10, 007 or +1 are numbers, or text as typed."}
