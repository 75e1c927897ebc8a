x-extends: std:spell
description: A working, paid for in spades.
required: [cost, difficulty, range, text]
properties:
  cost: {title: Spades, minimum: 1, x-print: stat}
  difficulty:
    type: string
    x-ref: difficulty
    x-print: hidden
    description: How hard the Education test is.
  die:
    description: The die for that test.
    x-print: stat
    x-derive: >-
      "d" + str(spell.difficulty.sides)
  range: {x-print: stat}
  school: false
  target: false
  duration: false
  save: false
