title: Fighter
description: A character, who has a level, or a creature, which has a size.
x-plural: fighters
x-list:
  cards: >-
    [fighter, fighter.weapon] + ([fighter.missile] if fighter.missile else [])
required: [class, temper, physique, armour, weapon]
properties:
  level: {type: integer, minimum: 1, x-print: subtitle, description: A character's level.}
  size: {type: string, x-ref: size, x-print: subtitle, description: A creature's size.}
  temper:
    enum: [Disciplined, Enthusiastic]
    x-print: subtitle
    description: Regular or irregular, which sets the plus die.
  general:
    type: boolean
    default: false
    x-print: subtitle
    description: Whether the fighter commands an army.
  figures:
    type: integer
    x-print: corner
    description: The column that the fighter reads on the casualty chart.
    x-derive: >-
      min(fighter.size.figures if fighter.size else fighter.level or 1,
      max(charts["casualties"].columns))
  class: {type: string, x-ref: grade, x-print: stat, description: Limits the random factor.}
  physique:
    type: integer
    minimum: 1
    maximum: 5
    description: Strength to give wounds and to bear them.
  defence:
    type: integer
    description: What an unanswered shot must beat.
    x-derive: defence(fighter.figures)
  weight:
    type: integer
    description: Added to the factor when playing without the chart.
    x-derive: weight(fighter.figures)
  morale:
    type: integer
    description: Added to the morale of troops led.
    x-derive: morale_bonus(fighter.level or 1)
  armour: {type: string, x-ref: armour, x-print: line, description: The column that enemies read.}
  shield: {type: boolean, default: false, x-print: line, description: Whether one is carried.}
  weapon: {type: string, x-ref: weapon, x-print: line, description: Used hand to hand.}
  missile: {type: string, x-ref: weapon, x-print: line, description: Used in the exchange of missiles.}
  limits:
    type: string
    title: Random factor
    x-print: line
    description: Its limits hand to hand.
    x-derive: random_range(fighter)
