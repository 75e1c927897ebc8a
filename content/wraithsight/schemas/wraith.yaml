title: Wraith
description: A creature that a seer summons during the game.
x-extends: std:wraith
x-player: true
required: [faction, rank, type, speed, sight, skill, guard, armour, weapons]
properties:
  faction: {x-print: hidden}
  rank:
    minimum: 2
    maximum: 8
    description: "Its Essence, its bulk in a line of sight and its cost."
  rank_name:
    type: string
    x-print: subtitle
    description: What its faction calls its rank.
    x-derive: rank_name(wraith.faction, wraith.rank)
  type: {type: string, x-ref: wraith_type, x-print: subtitle, description: Its role.}
  speed: {description: Inches in one move.}
  sight: {type: integer, minimum: 1, description: How many inches it sees.}
  skill: {type: integer, minimum: 0, description: Added to its rolls to hit.}
  guard: {type: integer, minimum: 1, description: The total that hits it.}
  avatar_cost:
    type: integer
    x-print: hidden
    description: The cost of an Avatar that does not have the usual one.
  cost:
    type: integer
    x-print: subtitle
    description: The magic points that summoning it takes.
    x-derive: summoning_cost(wraith.rank, wraith.type, wraith.avatar_cost)
  armour:
    type: array
    minItems: 1
    items: {$ref: armour.yaml}
    x-print: line
    description: Its layers.
  flying: {type: boolean, default: false, description: It moves over models and terrain.}
  essence: {x-derive: wraith.rank, x-print: boxes}
  resilience: {default: 0, x-print: boxes}
  abilities:
    type: array
    items: {type: string, x-ref: ability, x-inline: true}
    x-print: full
    description: Its own rules.
  weapons:
    type: array
    items: {type: string, x-ref: weapon}
    x-print: full
    description: What it attacks with.
  base:
    type: integer
    x-print: hidden
    description: The width of its base in half inches.
    x-derive: 2 if wraith.rank <= 3 else 3 if wraith.rank <= 5 else 5
  merits:
    type: array
    items: {type: number}
    x-print: hidden
    description: Every number by which models are compared for balance. More is better.
    x-derive: >-
      merits_of(wraith, mean(wounds(weapons["wraithblade"].damage, wraith.armour)))
