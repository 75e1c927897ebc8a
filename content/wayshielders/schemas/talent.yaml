title: Talent
description: One of the things that a class can learn.
x-plural: talents
required: [class, role, text, focus]
properties:
  class: {type: string, x-ref: class, x-print: subtitle, description: Who can learn it.}
  role:
    enum: [Guard, Assist, Strike, Knack]
    x-print: subtitle
    description: A Knack works as its text says; the others take an action.
  range: {enum: [melee, near, far], description: How far off its target may be.}
  attack: {$ref: attack.yaml, description: The roll to hit.}
  damage: {$ref: pool.yaml, x-print: line, description: A Strike without it deals weapon damage.}
  heals: {$ref: pool.yaml, x-print: line, description: The hit points that an ally regains.}
  peril: {type: integer, minimum: 1, x-print: corner, description: The Peril that each use builds.}
  focus: {type: string, format: markdown, title: Talent focus, description: How it can be improved.}
