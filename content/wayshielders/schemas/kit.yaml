x-extends: std:kit
required: [passive, xp]
properties:
  options: {type: array, items: {$ref: power.yaml}, description: Gained in any order.}
  wooden_damage: {type: integer, default: 0, x-print: hidden, description: Extra damage with wooden weapons.}
  ranged_hit: {type: integer, default: 0, x-print: hidden, description: A bonus to hit with ranged weapons.}
  load: {type: integer, default: 0, x-print: hidden, description: Extra Load.}
  languages: {type: integer, default: 0, x-print: hidden, description: Extra languages.}
