title: Ability
description: Something that its owner can do, or that is always true of it.
type: object
required: [name, text]
properties:
  name: {type: string, description: What it is called.}
  text: {type: string, format: markdown, description: What it does.}
  cost: {type: integer, minimum: 0, description: What using it costs.}
  effects: {$ref: effects.yaml}
