title: Condition
x-plural: conditions
properties:
  effects: {type: array, items: {$ref: effect.yaml}}
  moments: {type: integer, title: Lasts}
