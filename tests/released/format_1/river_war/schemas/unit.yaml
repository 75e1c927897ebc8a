title: Unit
x-plural: units
required: [cost, size]
properties:
  cost: {type: integer, x-print: corner}
  size: {enum: [small, large]}
  most: {type: string, title: Best at}
  hull: {type: integer, default: 2, x-print: boxes}
  weapons: {type: array, items: {type: string, x-ref: weapon}}
  keywords: {type: array, items: {type: string, x-ref: keyword}}
