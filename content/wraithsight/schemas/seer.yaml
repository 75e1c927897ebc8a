title: Seer
description: The wraithseer who leads a force.
x-plural: seers
x-extends: mortal.yaml
required: [grade, willpower]
properties:
  grade: {type: string, x-ref: grade, x-print: subtitle, description: How far the seer has risen.}
  willpower: {type: integer, minimum: 0, title: Will, description: Added to a roll-off for a node.}
  rank:
    type: integer
    x-print: subtitle
    description: What a seer counts as in a line of sight.
    x-derive: seer_rank
  repertoire:
    type: integer
    x-print: line
    description: How many wraiths the seer may learn.
    x-derive: seer.grade.repertoire or seer.faction.acolyte_repertoire
  essence: {type: integer, x-print: boxes, x-derive: seer.rank, description: The wounds that kill.}
  resilience: {type: integer, default: 0, x-print: boxes, description: "Extra wounds, lost first."}
  merits:
    type: array
    items: {type: number}
    x-print: hidden
    description: Every number by which models are compared for balance. More is better.
    x-derive: >-
      merits_of(seer, mean(wounds(weapons["wraithblade"].damage, seer.armour)))
