seers:
  - name: First Ashore
    faction: thalassi
    grade: acolyte
    points: 30
    speed: 5
    sight: 16
    skill: 5
    guard: 11
    willpower: 6
    armour: [13/6]
    weapons: [wraithblade]
    abilities:
      - name: Tide Pool
        text: A wraith made by Conjunction within 6″ of it regains 1 Essence.
    flavour: It is still getting used to down.

  - name: Nine Voices
    faction: thalassi
    grade: priest
    points: 45
    speed: 5
    sight: 16
    skill: 6
    guard: 11
    willpower: 7
    resilience: 1
    armour: [13/6]
    weapons: [wraithblade, hexbolt]
    abilities:
      - name: Chorus
        text: It may try one spell a second time each turn, if the first casting roll failed.
    flavour: The vote is usually close.

  - name: The Benthic Synod
    faction: thalassi
    grade: high_seer
    points: 60
    speed: 4
    sight: 16
    skill: 7
    guard: 10
    willpower: 9
    resilience: 3
    armour: [13/6]
    weapons: [crushing_grip]
    abilities:
      - name: Confluence
        text: You may make two Conjunctions a turn.
      - name: Bud
        cost: 2
        text: A friendly wraith within 6″ regains 2 Essence.
    flavour: Older than the shore it stands on.

warlocks:
  - name: Pearl Grower
    faction: thalassi
    points: 16
    speed: 4
    sight: 14
    skill: 4
    guard: 9
    armour: [10/4]
    weapons: [hexbolt]
    alchemist: true
    spells: [nacre]
    abilities:
      - name: Seed Pearls
        text: One friendly support unit starts with two ammunition tokens.
    flavour: Each bullet takes eleven years.

  - name: Tide Caller
    faction: thalassi
    points: 18
    speed: 5
    sight: 16
    skill: 5
    guard: 10
    armour: [10/4]
    weapons: [hexbolt]
    spells: [riptide, sea_fret]
    abilities:
      - name: Spring and Neap
        text: In even-numbered rounds its spells have 6″ more Range.
    flavour: It carries the moon in a bucket.

support_units:
  - name: Harpooners
    faction: thalassi
    points: 11
    speed: 5
    sight: 14
    skill: 4
    guard: 10
    essence: 3
    armour: [10/4]
    weapons: [harpoons, knives]
    abilities:
      - name: Reel In
        text: When their Harpoons wound a model, pull it 2″.
    flavour: They learned it from us.

  - name: Shellbacks
    faction: thalassi
    points: 10
    speed: 4
    sight: 12
    skill: 4
    guard: 8
    essence: 4
    armour: [13/3]
    weapons: [shotguns, knives]
    abilities:
      - name: Hunker
        text: If they did not move in their last activation, they have cover.
    flavour: Wearing what is left of a dreadnought.
