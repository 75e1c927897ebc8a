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
  read_as: {enum: [numbers, text], description: "Whether faces such as 3/10, 007 or +1 are numbers, or text as typed."}
