title: Bout
description: The terms on which a duel is fought.
x-plural: bouts
required: [exchanges, text]
properties:
  missiles: {type: boolean, default: true, description: Whether it opens with an exchange of missiles.}
  give_ground: {type: boolean, default: true, description: Whether each fighter may give ground once.}
  first_blood: {type: boolean, default: false, description: Whether any wound ends it.}
  exchanges: {type: integer, minimum: 1, description: Exchanges hand to hand before it is a draw.}
