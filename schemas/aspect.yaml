title: Aspect
description: One side of a character, gained an ability at a time.
x-plural: aspects
type: object
properties:
  passives: {type: array, items: {$ref: ability.yaml}, description: "Always on, in the order gained."}
  actives: {type: array, items: {$ref: ability.yaml}, description: "Used by choice, in the order gained."}
  flavour: {type: string, format: markdown, x-print: flavour, description: A line of story.}
