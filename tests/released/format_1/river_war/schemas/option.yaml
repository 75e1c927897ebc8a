title: Option
x-plural: options
properties:
  cost: {type: number}
  only: {enum: [boats, banks]}
