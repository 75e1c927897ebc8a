title: Omen
description: A row of the Chaos table.
required: [name]
properties:
  name: {type: string, description: What comes.}
  threat:
    enum: [weak, moderate, strong, overpowering]
    x-print: hidden
    description: Which of the dungeon's monster tables to roll on.
