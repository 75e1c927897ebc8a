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
    description: poker, bridge, tarot, mini or jumbo, or a width and height such as 63x88mm.
  back:
    description: The back of every card, as words, an image file or both.
    oneOf: [{type: string}, {$ref: back.yaml}]
  overflow:
    enum: [shrink, continue, error]
    default: shrink
    description: What happens to text that does not fit its card.
