seers:
  - name: Wick the Foundling
    faction: night_walkers
    grade: acolyte
    points: 30
    speed: 6
    sight: 18
    skill: 5
    guard: 12
    willpower: 4
    armour: [13/6]
    weapons: [wraithblade]
    abilities:
      - name: One of the Crowd
        text: >-
          Enemies cannot shoot or cast at Wick while two friendly wraiths are within 2″ of him.
          Areas still catch him.
    flavour: The moths raised him.

  - name: Mother Tallow
    faction: night_walkers
    grade: priest
    points: 45
    speed: 5
    sight: 16
    skill: 6
    guard: 11
    willpower: 6
    resilience: 1
    armour: [13/6]
    weapons: [wraithblade, hexbolt]
    abilities:
      - name: Render Down
        text: Gain a magic point whenever you make a Sacrifice within 8″ of her.
    flavour: Nothing is wasted in her kitchen.

  - name: The Hollow Duke
    faction: night_walkers
    grade: high_seer
    points: 60
    speed: 5
    sight: 18
    skill: 7
    guard: 11
    willpower: 7
    resilience: 2
    armour: [13/6]
    weapons: [greatblade]
    abilities:
      - name: Litter
        cost: 1
        text: The next wraith of rank 2 that he summons this turn costs 1 point less.
      - name: Last Supper
        text: He may receive a Sacrifice himself, but gains no Essence beyond his rank.
    flavour: His coat is the only part that is still him.

warlocks:
  - name: Resurrectionist
    faction: night_walkers
    points: 16
    speed: 5
    sight: 14
    skill: 4
    guard: 10
    armour: [10/4]
    weapons: [hexbolt]
    alchemist: true
    spells: [second_helping]
    abilities:
      - name: Grave Salt
        text: Making ammunition is free if a wraith was destroyed within 8″ of him this turn.
    flavour: He pays by the pound.

  - name: Lamp Snuffer
    faction: night_walkers
    points: 17
    speed: 6
    sight: 16
    skill: 5
    guard: 11
    armour: [10/4]
    weapons: [razor]
    spells: [lights_out, night_terrors]
    abilities:
      - name: Between the Lamps
        cost: 1
        text: Instead of moving, place her in any soft terrain within 12″.
    flavour: One street at a time.

support_units:
  - name: Cutthroats
    faction: night_walkers
    points: 9
    speed: 6
    sight: 14
    skill: 4
    guard: 11
    essence: 3
    armour: [9/3]
    weapons: [shotguns, knives]
    abilities:
      - name: Lying in Wait
        text: >-
          Set them up after both forces, in soft terrain in your half of the table, or as usual if
          you prefer.
    flavour: They were in the hedge all along.

  - name: Mourners
    faction: night_walkers
    points: 6
    speed: 5
    sight: 12
    skill: 3
    guard: 9
    essence: 5
    armour: [8/2]
    weapons: [knives]
    abilities:
      - name: Willing
        text: They may be the victim of a Sacrifice, but give no more than 2 Essence.
    flavour: They have come dressed for it.
