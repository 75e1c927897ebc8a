title: Bloodline
description: A type of sorcerer. Its text is the helpful mutation.
x-plural: bloodlines
required: [text, school, spells]
properties:
  school: {type: string, x-ref: school, x-print: subtitle, description: Whose tables it suffers.}
  spells:
    type: array
    minItems: 1
    items: {type: string, x-ref: spell}
    x-print: line
    description: The only spells that it learns unaided.
  flavour: {type: string, format: markdown, x-print: flavour, description: A line of story.}
