spells:
  - name: Elf-Shot
    faction: elves
    extra: 1
    difficulty: 11
    range: 18
    damage: 8/2
    target: One enemy
    text: A target that takes a wound is Slowed.
    flavour: A stitch in the side, for life.

  - name: Briar Snare
    faction: elves
    extra: 1
    difficulty: 10
    range: 12
    area: 2
    target: Every enemy in the area
    text: >-
      Each target takes a wound the first time that it moves or is pushed before your next turn.
    flavour: Stand still and it only tickles.

  - name: Old Straight Track
    faction: elves
    extra: 2
    difficulty: 11
    range: 10
    target: One friendly model within 3″ of a node you control
    text: Place the target within 3″ of another node you control, not engaged.
    flavour: All the barrows have one back door.

  - name: Green Mending
    faction: elves
    extra: 0
    difficulty: 9
    range: 8
    target: One friendly mortal
    text: The target regains 1 Essence and is no longer Shaken or Slowed.
    flavour: Moss on the wound.

  - name: Glamour
    faction: elves
    extra: 1
    difficulty: 10
    range: 12
    target: One friendly model
    text: Until your next turn the target counts as rank 2 when anyone tries to see it.
    flavour: Only a thistle, after all.

  - name: Sudden Wood
    faction: elves
    extra: 1
    difficulty: 10
    range: 14
    target: A point clear of models
    text: Place a patch of soft terrain 4″ across. It stays until you cast this again.
    flavour: It has always been there, since just now.
