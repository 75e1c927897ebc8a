title: Armour
description: What a character wears.
x-plural: armours
required: [protection, worth]
properties:
  protection: {type: integer, minimum: 0, description: What it adds to Toughness against a blow.}
  iron: {type: boolean, default: false, description: Whether it hinders its wearer's spells.}
  worth: {type: integer, minimum: 0, description: What it adds to renown.}
  penalties:
    type: array
    items: {$ref: penalty.yaml}
    title: Penalty
    x-print: line
    description: What it takes off its wearer's stats.
