x-plural: changes
properties:
  removes: {type: integer}
