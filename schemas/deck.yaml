title: Deck
description: Cards to print, shuffle and draw.
x-plural: decks
type: object
required: [cards]
properties:
  cards:
    type: string
    format: expression
    description: The entries in the deck; most often a plural name such as spells.
  size:
    type: string
    default: poker
    description: poker, bridge, tarot, mini or jumbo, with or without landscape; or a width and height such as 63x88mm.
  back:
    description: The back of every card, as words, an image file or both.
    oneOf: [{type: string}, {$ref: back.yaml}]
  overflow:
    enum: [shrink, continue, error]
    default: shrink
    description: What happens to text that does not fit its card.
  art:
    enum: [fill, fit]
    default: fill
    description: Whether a card's image is cropped to fill its frame, or shown whole.
  template:
    type: string
    description: A file in templates/card/ for all its cards, in place of each kind's own.
