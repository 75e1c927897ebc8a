x-plural: sheets
properties:
  key: {type: string}
