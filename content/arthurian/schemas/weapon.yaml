title: Weapon
description: Something to fight or shoot with. The longer its list of injuries, the deadlier it is.
x-plural: weapons
required: [worth]
properties:
  heft:
    type: integer
    default: 0
    description: What a hand weapon adds to its wielder's Strength.
  missile:
    type: object
    title: Missile
    description: Given only for a weapon that shoots.
    required: [strength, range]
    properties:
      strength: {type: integer, minimum: 1, description: Used in place of the shooter's Strength.}
      range: {type: integer, minimum: 1, description: Its reach in inches.}
  blunt: {type: boolean, default: false, description: Whether it has neither edge nor point.}
  two_handed: {type: boolean, default: false, description: Whether it leaves no hand for a shield.}
  worth: {type: integer, minimum: 0, description: What it adds to renown.}
  injuries:
    type: array
    uniqueItems: true
    items: {type: string, x-ref: injury}
    description: The clubs that count when it strikes.
