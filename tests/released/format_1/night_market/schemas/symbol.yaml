x-plural: symbols
properties:
  code: {type: integer}
