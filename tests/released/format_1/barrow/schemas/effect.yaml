title: Effect
x-short: "{stat} {by}"
required: [stat, by]
properties:
  stat: {enum: [might, wits]}
  by: {type: integer}
