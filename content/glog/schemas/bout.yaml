title: Bout
description: How an average fight stands between rounds.
required: [beings, gap, round]
properties:
  beings:
    type: array
    items: {$ref: being.yaml}
    description: A friend, a foe, and perhaps something summoned.
  gap: {type: integer, description: The feet that the foe has yet to cover.}
  round: {type: integer, description: "The next round, from 1."}
