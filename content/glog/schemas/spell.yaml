x-extends: std:spell
required: [text, range, steps]
properties:
  cost: false
  school:
    type: string
    x-ref: school
    x-print: subtitle
    description: Left out, the spell is common to all schools.
  creatures: {type: string, x-ref: measure, title: Targets, description: How many it affects.}
  damage: {type: string, x-ref: measure, description: The hit points that it takes.}
  healing: {type: string, x-ref: measure, description: The hit points that it gives.}
  rounds: {type: string, x-ref: measure, description: "How long it lasts, if the roll decides."}
  missile:
    type: string
    format: dice
    x-print: hidden
    description: Damage that is rolled afresh for each die cast.
  steps:
    type: array
    minItems: 1
    items: {$ref: step.yaml}
    description: What each sum buys, lowest first.
