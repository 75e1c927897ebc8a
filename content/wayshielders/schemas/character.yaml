title: Character
description: A Wayshielder, built either by class or by aspects.
x-plural: characters
x-list:
  cards: >-
    [character] + character.talents + character.aspects + character.kits + character.spells
  totals:
    Load: load_carried(character)
    Marks: gear_price(character)
required: [abilities, background, tie]
properties:
  level: {type: integer, minimum: 1, maximum: 20, default: 1, x-print: corner, description: Its row of the level table.}
  abilities: {$ref: abilities.yaml, x-print: stat}
  background: {type: string, x-ref: background, description: Life before the guild.}
  tie: {type: string, x-ref: tie, description: The tie to the guild.}

  # By class
  class: {type: string, x-ref: class, x-print: subtitle, description: Leave it out to build by aspects.}
  talents: {type: array, items: {type: string, x-ref: talent}, description: From that class.}
  focuses:
    type: array
    items: {type: string, x-ref: talent}
    title: Talent focuses
    description: The talents that have been improved.

  # By aspects
  aspects: {type: array, items: {type: string, x-ref: aspect}, description: "First, second and third."}
  boosts: {type: array, items: {enum: [larger, more]}, x-print: hidden, description: How each focus boost was taken.}
  gritty: {type: boolean, default: false, description: The table has agreed to play with fewer aspects.}

  # Both
  kits: {type: array, items: {type: string, x-ref: kit}, description: Trades learned in the guild.}
  options: {type: array, items: {type: string}, description: "Options of those kits, by name."}
  spells: {type: array, items: {type: string, x-ref: spell}, description: Spells known.}
  languages: {type: array, items: {type: string, x-ref: language}, description: Besides Waycant.}
  weapons: {type: array, items: {type: string, x-ref: weapon}, description: Weapons carried.}
  gear: {type: array, items: {type: string, x-ref: item}, description: "Everything else, armor included."}

  # Worked out
  hit_points:
    title: HP
    x-derive: hit_points(character.abilities.strength, character.level, character.class_)
  defences:
    x-print: stat
    x-derive: >-
      defences_of(character.abilities, character.level, sum(item.armor for item in character.gear))
  initiative:
    title: Init
    x-derive: initiative_bonus(character.abilities)
  load:
    x-derive: load_limit(character.abilities.strength, character.kits)
  focus:
    description: The focus dice, to which Wisdom is added.
    x-derive: focus_dice(character.boosts) if character.aspects else None
  powers:
    title: Aspect abilities
    x-derive: >-
      [power.name for power in aspect_powers(character.aspects, character.level)]
  attacks:
    x-derive: >-
      [weapon_line(weapon, character.abilities, character.level, character.kits)
      for weapon in character.weapons]
