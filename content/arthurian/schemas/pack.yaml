title: Pack
description: The state of one character's cards during a game.
required: [hearts, spades]
properties:
  hearts: {type: integer, description: Blood left.}
  spades: {type: integer, description: Willpower left.}
  bleeding: {type: integer, default: 0, description: Hearts lost at the end of each turn.}
  suffered:
    type: array
    items: {type: string, x-ref: injury}
    description: The clubs that lie by the character's sheet.
  hand:
    type: array
    items: {type: string, x-ref: fortune}
    description: The diamonds not yet played.
