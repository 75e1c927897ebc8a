title: Pool
description: Dice that are rolled together. One is kept; they are never added up.
x-short: "{dice}d{sides}"
required: [dice, sides]
properties:
  dice: {type: integer, minimum: 1, description: How many to roll.}
  sides: {type: integer, minimum: 2, description: Their size.}
