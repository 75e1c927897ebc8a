title: Warlock
description: A lesser sorcerer, who casts but cannot summon.
x-plural: warlocks
x-extends: mortal.yaml
properties:
  role: {type: string, default: Warlock, x-print: subtitle, description: Printed under the name.}
  rank:
    type: integer
    x-print: subtitle
    description: What a warlock counts as in a line of sight.
    x-derive: warlock_rank
  spells:
    type: array
    items: {type: string, x-ref: spell}
    x-print: line
    description: The spells that the warlock knows.
  alchemist: {type: boolean, default: false, description: Whether the warlock makes ammunition.}
  essence:
    type: integer
    x-print: boxes
    x-derive: warlock.rank
    description: The wounds that kill.
  merits:
    type: array
    items: {type: number}
    x-print: hidden
    description: Every number by which models are compared for balance. More is better.
    x-derive: >-
      merits_of(warlock, mean(wounds(weapons["wraithblade"].damage, warlock.armour)))
