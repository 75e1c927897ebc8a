title: Item
description: Armor or delving gear.
x-plural: items
required: [load, price]
properties:
  armor: {type: integer, default: 0, description: What it adds to Armor.}
  suit: {type: boolean, default: false, description: Only one suit can be worn.}
  load: {type: integer, minimum: 0, description: The Load that it takes up.}
  price: {type: integer, minimum: 0, description: In marks.}
