title: PlayingCard
x-plural: playing_cards
type: object
required: [suit, rank]
properties:
  suit: {type: string}
  rank: {type: integer}
