chapters:
  - {id: guild, name: Your First Delve, file: chapters/guild.md, image: art/setting_out.svg}

  - id: box
    name: In the Box
    text: This book and your own dice are enough to play. The rest makes an evening easier.
    entries: decks + pieces
    show: faces
    new_page: true

  - {id: rolls, name: Abilities and Rolls, file: chapters/rolls.md}
  - {id: peril, name: Peril and Chaos, file: chapters/peril.md, image: art/peril.svg}
  - {id: delving, name: The Delve, file: chapters/delving.md}
  - {id: fighting, name: Fighting, file: chapters/fighting.md, image: art/fighting.svg, entries: conditions, show: table}
  - {id: example, name: An Example of Play, file: chapters/example.md}
  - {id: post, name: Playing by Post, file: chapters/post.md}
  - {id: building, name: Making a Character, file: chapters/building.md, image: art/guildhall.svg}
  - {id: gear, name: Gear, file: chapters/gear.md, columns: 1}
  - {id: levels, name: Gaining Levels, file: chapters/levels.md}
  - {id: company, name: Company, file: chapters/company.md, entries: retainers}

  - id: classes
    name: Classes
    file: chapters/classes.md
    entries: >-
      [entry for class_ in classes for entry in [class_] + class_.talents]

  - {id: aspects, name: Aspects, file: chapters/aspects.md, entries: aspects}
  - {id: kits, name: Kits, file: chapters/kits.md, entries: kits, new_page: true}
  - {id: spells, name: Spells, file: chapters/spells.md, entries: spells, new_page: true}
  - {id: ready, name: Ready to Delve, file: chapters/ready.md, entries: characters, new_page: true}
  - {id: arbiter, name: For the Arbiter, file: chapters/arbiter.md, entries: magic_items, show: table, new_page: true}
  - {id: tollhouse, name: The Ninth Tollhouse, file: chapters/tollhouse.md, image: art/tollhouse.svg}
  - {id: monsters, name: Monsters, file: chapters/monsters.md, entries: monsters}
  - {id: odds, name: "Appendix: The Odds", file: chapters/odds.md, new_page: true}
  - {id: house_rules, name: Credits and House Rules, file: chapters/house_rules.md}

  - {id: sheet_tracks, name: The Tracks, book: reference, file: chapters/sheet_tracks.md, columns: 1}
  - {id: sheet_peril, name: Peril and Chaos, book: reference, file: chapters/sheet_peril.md}
  - {id: sheet_fighting, name: Rolls and Fights, book: reference, file: chapters/sheet_fighting.md, new_page: true}
