title: Army
x-plural: armies
x-list:
  cards: army.squads
  totals: {points: sum(squad.cost for squad in army.squads)}
required: [limit, squads]
properties:
  limit: {type: integer}
  squads: {type: array, items: {$ref: squad.yaml}}
