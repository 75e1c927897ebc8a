title: Row
description: One row of a table.
type: object
properties:
  roll: {type: string, format: expression, description: "The totals that give this row: 7, 2-4, 12+ or 3 or less."}
  text: {type: string, format: markdown, description: What happens.}
  then: {type: array, items: {type: string, x-ref: table}, description: Tables to roll next.}
