title: Weapon
x-plural: weapons
required: [reach, damage]
properties:
  reach: {type: integer, minimum: 0}
  damage: {type: string, format: dice}
  keywords: {type: array, items: {type: string}}
