chapters:
  - id: guild
    name: The Guild Below
    file: chapters/guild.md

  - id: rolls
    name: Abilities and Rolls
    file: chapters/rolls.md

  - id: peril
    name: Peril and Chaos
    file: chapters/peril.md

  - id: delving
    name: The Delve
    file: chapters/delving.md

  - id: fighting
    name: Fighting
    file: chapters/fighting.md
    entries: conditions
    show: table

  - id: example
    name: An Example of Play
    file: chapters/example.md

  - id: building
    name: Making a Character
    file: chapters/building.md

  - id: gear
    name: Gear
    file: chapters/gear.md

  - id: company
    name: Company
    file: chapters/company.md
    entries: retainers

  - id: levels
    name: Gaining Levels
    file: chapters/levels.md

  - id: classes
    name: Classes
    file: chapters/classes.md
    entries: >-
      [entry for class_ in classes for entry in [class_] + class_.talents]

  - id: aspects
    name: Aspects
    file: chapters/aspects.md
    entries: aspects

  - id: kits
    name: Kits
    file: chapters/kits.md
    entries: kits

  - id: spells
    name: Spells
    file: chapters/spells.md
    entries: spells

  - id: ready
    name: Ready to Delve
    file: chapters/ready.md
    entries: characters

  - id: arbiter
    name: For the Arbiter
    file: chapters/arbiter.md
    entries: magic_items
    show: table
    new_page: true

  - id: tollhouse
    name: The Ninth Tollhouse
    file: chapters/tollhouse.md

  - id: monsters
    name: Monsters
    file: chapters/monsters.md
    entries: monsters

  - id: house_rules
    name: Credits and House Rules
    file: chapters/house_rules.md

  - id: sheet_tracks
    name: The Tracks
    book: reference
    file: chapters/sheet_tracks.md
    columns: 1

  - id: sheet_peril
    name: Peril and Chaos
    book: reference
    file: chapters/sheet_peril.md

  - id: sheet_fighting
    name: Rolls and Fights
    book: reference
    file: chapters/sheet_fighting.md
    new_page: true
