chapters:
  - name: Before you start
    file: book/start.md

  - name: Casting a spell
    id: casting
    file: book/casting.md

  - name: The five casters
    id: casters
    file: book/casters.md
    entries: casters

  - name: Sorcerers' bloodlines
    id: bloodlines
    text: >-
      A bloodline's mutation is yours from birth. Learn its spells in any order, as your level
      allows.
    entries: bloodlines

  - name: Gods and miracles
    id: miracles
    file: book/miracles.md
    entries: gods

  - name: Books, scrolls and familiars
    id: scrolls
    file: book/scrolls.md

  - name: Chaos, corruption and doom
    id: dooms
    file: book/dooms.md
    entries: >-
      [tables["mutations"]]

  - name: Sample casters
    id: samples
    text: >-
      One of each kind, ready to play. Each has a printed set of cards: the character, the
      caster's rules, and every spell and doom.
    entries: characters

  - name: A day of casting
    id: example
    text: >-
      The [[chapter:samples|sample casters]] are robbing a toll-keep. Everyone starts with a
      full pool.
    entries: scenes

  - name: Common spells
    file: book/spells.md
    entries: >-
      [spell for spell in spells if spell.school is None]

  - name: Things that come when called
    id: creatures
    entries: creatures + [tables["demon_natures"]]

  - name: The biomancer
    entries: >-
      [schools["biomancer"]] + school_dooms(schools["biomancer"])
      + [spell for spell in spells if spell.school == schools["biomancer"]]
    new_page: true

  - name: The cosmomancer
    entries: >-
      [schools["cosmomancer"]] + school_dooms(schools["cosmomancer"])
      + [spell for spell in spells if spell.school == schools["cosmomancer"]]
    new_page: true

  - name: The cthonomancer
    entries: >-
      [schools["cthonomancer"]] + school_dooms(schools["cthonomancer"])
      + [spell for spell in spells if spell.school == schools["cthonomancer"]]
    new_page: true

  - name: The enchanter
    entries: >-
      [schools["enchanter"]] + school_dooms(schools["enchanter"])
      + [spell for spell in spells if spell.school == schools["enchanter"]]
    new_page: true

  - name: The word or the missile?
    id: word_or_missile
    file: book/word.md
    new_page: true

  - name: Credits and house rules
    id: house_rules
    file: book/credits.md

  - name: Casting
    id: quick_casting
    book: reference
    file: book/reference.md

  - name: Chaos and corruption
    id: quick_tables
    book: reference
    entries: >-
      [table for school in schools for table in [school.chaos, school.corruption]]
    new_page: true
