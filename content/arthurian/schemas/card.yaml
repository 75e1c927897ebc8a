x-extends: std:card
description: A heart or a spade. The top card of each pile shows how many are left.
required: [suit, rank]
properties:
  suit: {enum: [hearts, spades]}
  left:
    description: The cards in the pile when this one is on top.
    x-print: hidden
    x-derive: ranks().index(card.rank) + 1 if card.rank in ranks() else 0
  penalties:
    type: array
    items: {$ref: penalty.yaml}
    title: Penalty
    x-print: line
    description: What it takes off its owner's stats while it is on top.
