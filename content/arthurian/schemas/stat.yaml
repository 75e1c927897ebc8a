title: Stat
description: One of the measures of a character.
x-plural: stats
required: [use]
properties:
  use: {type: string, description: What it is used for.}
