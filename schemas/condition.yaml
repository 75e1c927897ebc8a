title: Condition
description: Something that is true of its bearer for a time, such as being stunned.
x-plural: conditions
type: object
properties:
  duration: {type: integer, minimum: 1, x-print: corner, description: "How many turns or rounds it lasts, if that is fixed."}
  ends: {type: string, format: markdown, description: How it ends.}
  flavour: {type: string, format: markdown, x-print: flavour, description: A line of story.}
  effects: {$ref: effects.yaml}
