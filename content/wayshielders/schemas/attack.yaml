title: Attack
description: The ability that an attack adds, and the defence that it must reach.
x-short: "{ability} vs {defence}"
required: [ability, defence]
properties:
  ability:
    enum: [Strength, Dexterity, Intelligence, Wisdom]
    description: The attacker's ability.
  defence:
    enum: [Armor, Fortitude, Reflex, Will]
    description: The target's defence.
