title: Guard
description: How a duellist meets one pass of swords.
x-plural: guards
required: [beats, heft, spades]
properties:
  beats: {type: string, x-ref: guard, description: The guard that it has the edge over.}
  heft: {type: integer, description: Added to the winner's Strength.}
  spades: {type: integer, minimum: 0, description: Spades that the loser discards.}
