title: Trigger
description: Something that the party does which builds Peril.
x-plural: triggers
required: [peril]
properties:
  peril: {type: integer, minimum: 1, description: How much it builds.}
