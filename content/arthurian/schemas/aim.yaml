title: Aim
description: Where a jouster points the lance.
x-plural: aims
required: [hit, shock, lean, score]
properties:
  hit: {type: string, x-ref: difficulty, description: The Prowess test to strike home.}
  shock: {type: string, x-ref: difficulty, description: The foe's Strength test to stay mounted.}
  lean: {type: integer, description: "Steps added to the jouster's own test to stay mounted."}
  score: {type: integer, minimum: 1, description: Points for a hit.}
