title: Wraith
description: A summoned creature.
x-plural: wraiths
type: object
required: [rank]
properties:
  faction: {type: string, x-ref: faction, x-print: subtitle, description: Who can summon it.}
  rank: {type: integer, minimum: 1, x-print: corner, description: Its power and its cost.}
  type: {type: string, x-print: subtitle, description: "Its role, such as Scout."}
  speed: {type: integer, minimum: 0, description: How far it moves.}
  essence: {type: integer, minimum: 1, description: The wounds that it can take.}
  resilience: {type: integer, minimum: 0, description: "Extra wounds, lost first."}
  abilities: {type: array, items: {$ref: ability.yaml}, description: Its own rules.}
  flavour: {type: string, format: markdown, x-print: flavour, description: A line of story.}
