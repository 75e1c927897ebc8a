title: Weapon
description: A gun or a melee weapon.
x-plural: weapons
required: [use, damage]
properties:
  use: {enum: [melee, gun], x-print: hidden, description: How it attacks.}
  max_range:
    type: integer
    minimum: 1
    x-print: hidden
    description: In inches. Most guns have none and reach as far as their bearer sees.
  range:
    type: string
    description: The range as it is printed.
    x-derive: >-
      "melee" if weapon.use == "melee"
      else "sight" if weapon.max_range is None
      else str(weapon.max_range) + "″"
  shots: {type: integer, minimum: 1, default: 1, description: Its rolls to hit in one attack.}
  damage: {$ref: damage.yaml}
  ordinary:
    type: boolean
    default: false
    description: It needs alchemical ammunition to hurt a wraith.
  punch:
    type: number
    x-print: hidden
    description: Mean wounds against the yardstick armour when every shot hits.
    x-derive: mean(wounds(weapon.damage, [Armour(11, 6)], weapon.shots))
