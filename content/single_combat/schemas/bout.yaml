title: Bout
description: The terms on which a duel is fought.
x-plural: bouts
required: [exchanges, text]
properties:
  missiles:
    type: boolean
    default: true
    x-print: hidden
    description: Whether it opens with an exchange of missiles.
  give_ground:
    type: boolean
    default: true
    x-print: hidden
    description: Whether each fighter may give ground once.
  first_blood:
    type: boolean
    default: false
    x-print: hidden
    description: Whether any wound ends it.
  exchanges:
    type: integer
    minimum: 1
    x-print: hidden
    description: Its limit of exchanges hand to hand.
  terms:
    type: string
    x-print: line
    description: All of the above, in words.
    x-derive: join(bout_terms(bout), " ")
