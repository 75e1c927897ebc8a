title: WraithType
description: A role on the table, with rules that every wraith of the type follows.
x-plural: wraith_types
required: [text, reminder]
properties:
  reminder:
    type: string
    format: markdown
    x-print: hidden
    description: The type's rules in one line, for cards and the reference.
