title: Measure
description: A number that a spell reads off the roll.
x-plural: measures
required: [of]
properties:
  of: {enum: [sum, dice], description: "The magic sum, or the number of dice rolled."}
  times: {type: number, default: 1, description: Multiply by this and round up.}
