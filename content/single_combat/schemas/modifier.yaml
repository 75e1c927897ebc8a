title: Modifier
description: Something that raises or lowers a factor.
x-plural: modifiers
required: [value, applies, text]
properties:
  value: {type: integer, description: What it adds to the factor.}
  applies:
    enum: [missiles, hand to hand, always]
    description: The exchanges in which it counts.
