spells:
  - name: Weight of Water
    faction: thalassi
    extra: 2
    difficulty: 11
    range: 12
    damage: 7/4
    target: One enemy
    text: This has 2 more Calibre against a model of rank 5 or more.
    flavour: Seven miles of it, all at once.

  - name: Riptide
    faction: thalassi
    extra: 1
    difficulty: 10
    range: 12
    target: One model of either side
    text: Push the target 4″ in any direction.
    flavour: Swim across it, they say.

  - name: Nacre
    faction: thalassi
    extra: 1
    difficulty: 9
    range: 8
    target: One friendly model
    text: The target has 2 more Defence until your next turn.
    flavour: An irritation, made permanent.

  - name: Sea Fret
    faction: thalassi
    extra: 0
    difficulty: 9
    range: 12
    area: 3
    target: Every friend in the area
    text: Each target has cover until your next turn.
    flavour: It came in faster than a man can walk.

  - name: Brine
    faction: thalassi
    extra: 1
    difficulty: 11
    range: 12
    area: 2
    damage: 4/5
    target: Every model in the area
    text: Thalassi wraiths take no Damage, and regain 1 Essence instead.
    flavour: Home, for some.

  - name: Spawning
    faction: thalassi
    extra: 1
    difficulty: 10
    range: 8
    target: One friendly wraith with 3 or more Essence left
    text: >-
      The target loses 2 Essence. Place a wraith of rank 2 from your repertoire touching it. This
      is not a summoning, but its Speed is halved this turn.
    flavour: There was always more than one in there.
