title: Fight
type: object
required: [red, blue]
properties:
  red: {type: integer}
  blue: {type: integer}
  is_reds_turn: {type: boolean, default: true}
