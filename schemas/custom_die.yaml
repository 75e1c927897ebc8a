title: CustomDie
description: A die with faces of its own.
x-plural: custom_dice
type: object
required: [faces]
properties:
  faces:
    type: array
    minItems: 1
    items: {type: string, format: expression}
    description: Numbers or words, one for each side.
