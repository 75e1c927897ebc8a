title: Armour
description: One layer of armour, typed as Defence/Integrity.
x-short: "{defence}/{integrity}"
required: [defence, integrity]
properties:
  defence: {type: integer, minimum: 1, description: The total that a roll needs to wound.}
  integrity: {type: integer, minimum: 1, description: The slots in this layer.}
