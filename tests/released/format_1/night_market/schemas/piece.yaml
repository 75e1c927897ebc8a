x-plural: pieces
properties:
  shape: {type: string}
  size: {type: integer}
