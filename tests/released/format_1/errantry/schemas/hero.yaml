x-plural: heroes
required: [skill]
properties:
  skill: {type: integer, minimum: 1, maximum: 6}
  mounted: {type: boolean, default: false}
  worth: {x-derive: hero.skill * 2 + hero.mounted * 3, x-print: corner}
