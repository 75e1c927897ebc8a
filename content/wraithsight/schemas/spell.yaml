title: Spell
description: A summoning of the lowest rank, which is gone as soon as it has acted.
x-extends: std:spell
required: [faction, extra, difficulty, target, text]
properties:
  school: false
  duration: false
  save: false
  faction: {type: string, x-ref: faction, x-print: hidden, description: Whose seers know it.}
  rank_name:
    type: string
    x-print: subtitle
    description: What its faction calls a spell.
    x-derive: rank_name(spell.faction, constants["spell_rank"].value)
  role: {type: string, default: Spell, x-print: subtitle, description: Printed under the name.}
  extra: {type: integer, minimum: 0, x-print: hidden, description: Its own cost on top of its rank.}
  cost: {x-derive: spell_cost(spell.extra), description: Its full cost in magic points.}
  difficulty: {type: integer, description: The total that the casting roll needs.}
  range: {type: integer, minimum: 1, description: Inches from its origin.}
  area: {type: integer, minimum: 1, description: "The radius in inches, if it is cast at a point."}
  damage: {$ref: damage.yaml}
  target: {x-print: line}
