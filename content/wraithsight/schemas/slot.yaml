title: Slot
description: One point of Integrity, with the dice dealt to it.
x-short: "{dice}d10 against {defence}"
required: [dice, defence]
properties:
  dice: {type: integer, minimum: 1, description: The d10s that are added together.}
  defence: {type: integer, minimum: 1, description: The total that they need.}
