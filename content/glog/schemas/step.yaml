title: Step
description: What a spell does once the magic sum is high enough.
required: [sum, text]
properties:
  sum: {type: integer, description: The lowest magic sum that reaches it.}
  text: {type: string, format: markdown, description: What happens.}
  chances:
    description: The chance of reaching it with one die, two dice and so on.
    x-print: hidden
    x-derive: >-
      [chance(roll(dice, 6) >= step.sum) for dice in range(1, dice_limit() + 1)]
