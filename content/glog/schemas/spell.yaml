x-extends: std:spell
required: [text, range, steps]
properties:
  cost: false
  school:
    type: string
    x-ref: school
    x-print: subtitle
    description: Left out, the spell is common to all schools.
  range: {description: "How far it reaches: self, touch, or so many feet."}
  save: {enum: [negates, for half, if unwilling, none], description: How it is resisted.}
  duration:
    type: [string, "null"]
    title: Lasts
    description: How long it goes on, if the roll does not decide.
    x-derive: >-
      str(spell.lasts) + (" per die" if spell.per_die else "") if spell.lasts
      else "until " + spell.until if spell.until else None
  lasts: {$ref: span.yaml, x-print: hidden, description: How long it goes on.}
  across: {type: integer, default: 0, x-print: hidden, description: An area's width in feet.}
  per_die:
    type: boolean
    default: false
    x-print: hidden
    description: That long, or that wide, for each die.
  until: {type: string, x-print: hidden, description: "What ends it, in words."}
  creatures: {type: string, x-ref: measure, title: Targets, description: How many it affects.}
  damage: {type: string, x-ref: measure, description: The hit points that it takes.}
  healing: {type: string, x-ref: measure, description: The hit points that it gives.}
  crust: {type: string, x-ref: measure, description: The damage that it soaks up.}
  gift: {type: string, x-ref: measure, description: The hit points that the caster gives up.}
  rounds: {type: string, x-ref: measure, description: "How long it lasts, if the roll decides."}
  missile:
    type: string
    format: dice
    x-print: hidden
    description: Damage that is rolled afresh for each die cast.
  harm: {$ref: "lasting.yaml#/$defs/harm"}
  hurts:
    enum: [at_once, each_turn, next_turn]
    default: at_once
    x-print: hidden
    description: When its damage comes.
  aim:
    enum: [foe, friend, area]
    default: foe
    x-print: hidden
    description: Whom it is usually cast on. An area takes any number of targets.
  aimed: {type: boolean, default: false, x-print: hidden, description: It needs an attack roll.}
  sways: {type: boolean, default: false, x-print: hidden, description: It works on the mind.}
  summons: {type: string, x-ref: creature, x-print: hidden, description: What it brings.}
  amount: {$ref: "lasting.yaml#/$defs/amount"}
  effects: {$ref: std:effects}
  by_hand: {$ref: "lasting.yaml#/$defs/by_hand"}
  steps:
    type: array
    minItems: 1
    items: {$ref: step.yaml}
    description: What each sum buys. Use the highest step that you reach.
  is_applied:
    x-print: hidden
    x-derive: >-
      any(one is not None for one in [spell.damage, spell.healing, spell.crust])
      or spell.missile is not None or spell.summons is not None or len(spell.effects) > 0
      or any(len(step.effects) + len(step.gives) + len(step.foretells) > 0
      or step.shares is not None for step in spell.steps)
