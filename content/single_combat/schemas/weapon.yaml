title: Weapon
description: A row of the factor chart, and what else the weapon does.
x-plural: weapons
required: [use, text]
properties:
  use: {enum: [missiles, hand to hand], x-print: subtitle, description: The exchanges that it is for.}
  opening:
    type: integer
    default: 0
    x-print: hidden
    description: Added to the factor in the first exchange hand to hand.
  two_handed:
    type: boolean
    default: false
    x-print: hidden
    description: Its user has no shield while using it.
  beats_shields:
    type: boolean
    default: false
    x-print: hidden
    description: Its target's shield does not count.
  ignores:
    type: array
    items: {type: string, x-ref: modifier}
    x-print: hidden
    description: Modifiers that its user does not take.
  only_for:
    type: array
    items: {type: string, x-ref: armour}
    x-print: hidden
    description: If given, the only armours that can use it.
  traits:
    type: string
    x-print: line
    description: All of the above, in words.
    x-derive: join(weapon_traits(weapon), "; ") or "none"
