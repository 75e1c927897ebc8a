title: Keyword
description: A named rule that many things share, perhaps with a value, as in Tough (3).
x-plural: keywords
type: object
properties:
  takes:
    enum: [int, dice]
    description: The sort of value that it is always given, which is `x` in its text and effects.
  effects: {$ref: effects.yaml}
