title: Spell
description: A piece of magic.
x-plural: spells
type: object
properties:
  school: {type: string, x-print: subtitle, description: The tradition that it belongs to.}
  cost: {type: integer, minimum: 0, x-print: corner, description: What casting it costs.}
  range: {type: string, description: How far it reaches.}
  target: {type: string, description: What it affects.}
  duration: {type: string, description: How long it lasts.}
  save: {type: string, description: How it is resisted.}
  flavour: {type: string, format: markdown, x-print: flavour, description: A line of story.}
