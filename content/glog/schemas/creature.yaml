title: Creature
description: Something that a spell or a doom brings to the table.
x-plural: creatures
required: [text]
properties:
  hit_dice: {type: string, format: dice, title: Hit Dice, description: Rolled once and kept.}
