title: Armour
description: A column of the factor chart.
x-plural: armours
required: [text]
properties:
  needs_shield:
    type: boolean
    default: true
    x-print: hidden
    description: Whether its wearer can ever be a shieldless target.
