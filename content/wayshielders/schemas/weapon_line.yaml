title: WeaponLine
description: A weapon in one character's hands.
x-short: "{weapon} +{hit} ({damage}+{extra})"
required: [weapon, hit, damage, extra]
properties:
  weapon: {type: string, description: Its name.}
  hit: {type: integer, description: Added to the roll to hit.}
  damage: {$ref: pool.yaml, description: Its dice.}
  extra: {type: integer, description: Added to the die that is kept.}
