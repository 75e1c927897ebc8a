title: Kit
description: A trade or calling that a character adds to a class.
x-plural: kits
type: object
properties:
  passive: {type: string, format: markdown, description: The bonus that it always gives.}
  xp: {type: string, format: markdown, title: XP, description: How it earns extra experience.}
  options: {type: array, items: {$ref: ability.yaml}, description: Abilities to choose from.}
  flavour: {type: string, format: markdown, x-print: flavour, description: A line of story.}
