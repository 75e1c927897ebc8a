title: StandardEffect
description: "One change to the steps of a rule, with one of `reroll`, `add` and `set`."
type: object
required: [when]
properties:
  when: {type: string, format: expression, description: One of the moments that a rule names.}
  if: {type: string, format: expression, description: It applies only if this is true.}
  reroll: {type: string, format: expression, description: The step to roll again.}
  add:
    type: object
    minProperties: 1
    additionalProperties: {type: string, format: expression}
    description: Steps, each with what to add to it.
  set:
    type: object
    minProperties: 1
    additionalProperties: {type: string, format: expression}
    description: Steps, each with its new value.
