x-extends: std:spell
properties:
  effects: {type: array, items: {type: string, x-ref: condition}}
