title: Span
description: A length of time, such as 1d6 rounds.
x-short: "{length} {unit}"
required: [length, unit]
properties:
  length: {type: string, format: dice, description: Dice or a plain number.}
  unit: {enum: [rounds, minutes, hours, days], description: What is counted.}
