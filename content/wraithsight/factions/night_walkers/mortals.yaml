seers:
  - name: Wick the Foundling
    image: art/night_walkers/wick_the_foundling.svg
    faction: night_walkers
    grade: acolyte
    points: 30
    speed: 7
    sight: 18
    skill: 5
    guard: 12
    willpower: 4
    armour: [13/6]
    weapons: [wraithblade, hexbolt]
    abilities:
      - name: One of the Crowd
        text: >-
          Enemies cannot shoot or cast at Wick while {{ ability.amount }} friendly wraiths are
          within {{ ability.range }}″ of him. Areas still catch him.
        range: 2
        amount: 2
        effects:
          - when: picked
            if: >-
              sum(one.is_wraith for one in friends_near(battle, target, ability.range)) >=
              ability.amount
            set: {result: false}
    flavour: The moths raised him.

  - name: Mother Tallow
    image: art/night_walkers/mother_tallow.svg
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
        text: >-
          Gain {{ ability.amount }} magic point whenever a wraith within {{ ability.range }}″ of
          her receives a Sacrifice.
        aura: friend
        range: 8
        amount: 1
        effects: [{when: tricking, add: {refund: ability.amount}}]
    flavour: Nothing is wasted in her kitchen.

  - name: The Hollow Duke
    image: art/night_walkers/the_hollow_duke.svg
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
        text: >-
          The next wraith of rank {{ least_rank }} that he summons this turn costs
          {{ ability.amount }} point less.
        aim: self
        lasts: turn
        amount: 1
        effects:
          - {when: calling, if: wraith.rank == least_rank, add: {price: -ability.amount}}
          - when: has_summoned
            if: wraith.rank == least_rank
            set:
              after: unmarked(after, who, [ability])
      - name: Last Supper
        text: He may receive a Sacrifice himself, but gains no Essence beyond his rank.
        effects: [{when: tricking, set: {can_receive: true, overflows: false}}]
    flavour: His coat is the only part that is still him.

warlocks:
  - name: Resurrectionist
    image: art/night_walkers/resurrectionist.svg
    faction: night_walkers
    points: 16
    speed: 5
    sight: 14
    skill: 5
    guard: 10
    armour: [10/4]
    weapons: [hexbolt]
    alchemist: true
    spells: [second_helping]
    abilities:
      - name: Grave Salt
        text: >-
          Making ammunition is free if a wraith was destroyed within {{ ability.range }}″ of him
          this turn.
        range: 8
        effects:
          - when: making_ammunition
            if: >-
              any(one.is_wraith and one.destroyed == battle.turn and within(model, one,
              ability.range) for one in battle.models)
            set: {price: 0}
    flavour: He pays by the pound.

  - name: Lamp Snuffer
    image: art/night_walkers/lamp_snuffer.svg
    faction: night_walkers
    points: 17
    speed: 6
    sight: 16
    skill: 5
    guard: 11
    armour: [10/4]
    weapons: [razor, hexbolt]
    spells: [lights_out, night_terrors]
    abilities:
      - name: Between the Lamps
        cost: 1
        text: Instead of moving, place her in any soft terrain within {{ ability.amount }}″.
        aim: self
        amount: 12
        by_hand: position
    flavour: One street at a time.

support_units:
  - name: Cutthroats
    image: art/night_walkers/cutthroats.svg
    faction: night_walkers
    points: 9
    speed: 7
    sight: 14
    skill: 5
    guard: 11
    essence: 4
    armour: [9/3]
    weapons: [shotguns, knives]
    abilities:
      - name: Lying in Wait
        text: You may set them up after both forces, in soft terrain in your half of the table.
        by_hand: position
    flavour: They were in the hedge all along.

  - name: Mourners
    image: art/night_walkers/mourners.svg
    faction: night_walkers
    points: 6
    speed: 6
    sight: 12
    skill: 3
    guard: 9
    essence: 5
    armour: [8/2]
    weapons: [knives]
    abilities:
      - name: Willing
        text: >-
          They may be the victim of a Sacrifice, but give no more than {{ ability.amount }}
          Essence.
        amount: 2
        effects:
          - when: tricking
            set:
              can_give: true
              most_given: min(model.essence, ability.amount)
    flavour: They have come dressed for it.
