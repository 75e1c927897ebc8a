x-extends: std:spell
required: [purpose, range, text]
properties:
  school: false
  cost: false
  save: false
  target: false
  purpose:
    enum: [Attack, Healing, Strong buff, Minion, Trick]
    x-print: subtitle
    description: "Healing, strong buffs and minions must build Peril."
  cantrip: {type: boolean, default: false, x-print: subtitle, description: Casting never spends it.}
  range: {type: string, enum: [melee, near, far], description: How far off its target may be.}
  attack: {$ref: attack.yaml, description: The roll to hit.}
  damage: {$ref: pool.yaml, x-print: line, description: What a hit deals.}
  heals: {$ref: pool.yaml, x-print: line, description: The hit points that its target regains.}
  peril: {type: integer, minimum: 1, x-print: corner, description: The Peril that each casting builds.}
