title: RuleInput
description: An input with a default or a range.
type: object
required: [type]
properties:
  type: {type: string, format: expression, description: "Such as int, bool, Ward or list[int]."}
  default: {type: string, format: expression, description: The value when none is given.}
  minimum: {type: integer, description: The lowest value allowed.}
  maximum: {type: integer, description: The highest value allowed.}
  description: {type: string, description: What the input means.}
