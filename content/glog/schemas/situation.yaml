title: Situation
description: A moment in play, in which every spell can be tried and measured.
x-plural: situations
x-print: hidden
required: [best, dice, foe, rounds]
properties:
  best: {type: string, x-ref: spell, description: The spell that gains the most here.}
  dice: {type: integer, minimum: 1, maximum: 4, description: The dice rolled for it.}
  turned: {type: integer, description: "The sum, if a turned die makes it certain."}
  foe: {type: string, x-ref: creature, description: The creature that each friend faces.}
  rounds: {type: integer, minimum: 1, description: The rounds that count.}
  pairs: {type: integer, default: 1, description: "How many friends there are, each with a foe."}
  spacing: {type: integer, default: 5, minimum: 1, description: Feet from one pair to the next.}
  friend_at: {type: integer, default: 0, description: Feet from the caster; 0 is the caster.}
  foe_at: {type: integer, default: 0, description: Feet from the caster.}
  friend_hit_points: {type: integer, default: 12, description: "What the friend has left, of 12."}
  foe_hit_points: {type: integer, description: "What the foe has left, if it is hurt."}
  friend_suffers: {type: string, x-ref: spell, description: A level 2 spell at work on the friend.}
  foe_suffers: {type: string, x-ref: spell, description: A level 2 spell at work on the foe.}
  peaceful: {type: boolean, default: false, description: The friend only wants to stay unhurt.}
  mood: {$ref: "lasting.yaml#/$defs/mood", default: fighting}
  under: {$ref: "lasting.yaml#/$defs/cover", default: mountain}
