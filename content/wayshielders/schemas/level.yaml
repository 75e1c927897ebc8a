title: Level
description: What a character gains on reaching a level.
properties:
  aspects:
    type: array
    description: Which aspect gives its next ability, and of which sort.
    items:
      enum: [first active, first passive, second active, second passive, third active, third passive]
  boosts: {type: integer, default: 0, description: "Focus boosts, for those built by aspects."}
  talents: {type: integer, default: 0, description: "Talents, for those built by class."}
  focuses: {type: integer, default: 0, description: "Talent focuses, for those built by class."}
  options: {type: integer, default: 0, description: Kit options.}
  abilities: {type: integer, default: 0, description: How many abilities rise by 1.}
  defences: {type: integer, default: 0, description: What all defences rise by.}
  everyone:
    description: The gains of every character, in words.
    x-derive: >-
      join(
        counted(level.options, "kit option", "kit options")
        + counted(level.abilities, "one ability +1", "abilities +1")
        + ["all defences +" + str(level.defences)] * (level.defences > 0)
      )
  by_class:
    description: The gains of those built by class, in words.
    x-derive: >-
      join(
        counted(level.talents, "talent", "talents")
        + counted(level.focuses, "talent focus", "talent focuses")
      )
  by_aspects:
    description: The gains of those built by aspects, in words.
    x-derive: join(level.aspects + counted(level.boosts, "focus boost", "focus boosts"))
