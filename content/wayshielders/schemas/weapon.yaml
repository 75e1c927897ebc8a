title: Weapon
description: Something to attack Armor with.
x-plural: weapons
required: [damage, load, price]
properties:
  damage: {$ref: pool.yaml, description: What a hit deals.}
  range: {enum: [melee, near, far], default: melee, description: Beyond melee it uses Dexterity.}
  hands: {type: integer, minimum: 1, maximum: 2, default: 1, description: The hands that it fills.}
  wooden: {type: boolean, default: false, description: It counts as a wooden weapon.}
  load: {type: integer, minimum: 0, description: The Load that it takes up.}
  price: {type: integer, minimum: 0, description: In marks.}
