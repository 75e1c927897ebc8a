title: SupportUnit
description: A few soldiers on one base, who act as one model.
x-plural: support_units
x-extends: mortal.yaml
required: [essence]
properties:
  role:
    type: string
    default: Support unit
    x-print: subtitle
    description: Printed under the name.
  rank:
    type: integer
    x-print: subtitle
    description: What a support unit counts as when it is the target.
    x-derive: support_rank
  essence: {type: integer, minimum: 1, x-print: boxes, description: One for each soldier.}
  base:
    type: integer
    default: 3
    x-print: hidden
    description: The width of its base in half inches.
  merits:
    type: array
    items: {type: number}
    x-print: hidden
    description: Every number by which models are compared for balance. More is better.
    x-derive: >-
      merits_of(support_unit, mean(wounds(weapons["wraithblade"].damage, support_unit.armour)))
