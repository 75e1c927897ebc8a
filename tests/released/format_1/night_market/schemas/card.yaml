x-extends: std:card
properties:
  design: {type: string}
  rarity: {type: integer, x-print: corner}
  keywords: {type: array, items: {type: string}}
