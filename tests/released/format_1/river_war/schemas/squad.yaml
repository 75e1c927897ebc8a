title: Squad
required: [unit]
properties:
  unit: {type: string, x-ref: unit}
  models: {type: integer, minimum: 1, default: 1}
  options: {type: array, items: {type: string, x-ref: option}}
  cost: {type: integer, x-derive: squad.unit.cost * squad.models}
