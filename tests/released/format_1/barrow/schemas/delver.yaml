title: Delver
x-plural: delvers
x-list: {cards: "[delver] + delver.spells"}
required: [might]
properties:
  might: {type: integer, minimum: 1, maximum: 6}
  spells: {type: array, items: {type: string, x-ref: spell}}
