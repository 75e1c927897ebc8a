x-plural: constants
properties:
  value: {type: integer}
