seers:
  - name: Linnet Ashkey
    image: art/elves/linnet_ashkey.svg
    faction: elves
    grade: acolyte
    points: 31
    speed: 7
    sight: 20
    skill: 5
    guard: 12
    willpower: 4
    armour: [13/6]
    weapons: [wraithblade, hexbolt]
    abilities:
      - name: Light Foot
        text: She may make her move in two parts, and summon or cast between them.
        by_hand: position
    flavour: Barely two hundred, and it shows.

  - name: Corvane of the Yews
    image: art/elves/corvane_of_the_yews.svg
    faction: elves
    grade: priest
    points: 46
    speed: 5
    sight: 24
    skill: 6
    guard: 11
    willpower: 6
    armour: [13/6]
    weapons: [wraithblade, moonbow]
    abilities:
      - name: Marked Quarry
        text: Your wraiths have +{{ ability.amount }} to hit a model that he has hit this turn.
        aura: enemy
        allows: target.number in user.has_hit
        amount: 1
        effects: [{when: attacked, if: model.is_wraith, add: {skill: ability.amount}}]
    flavour: He planted the tree to make the bow.

  - name: Queen Ysolde the Unwintered
    image: art/elves/queen_ysolde_the_unwintered.svg
    faction: elves
    grade: high_seer
    points: 62
    speed: 6
    sight: 20
    skill: 7
    guard: 12
    willpower: 7
    resilience: 1
    armour: [13/6]
    weapons: [wraithblade, hexbolt]
    abilities:
      - name: Open Door
        text: You may use the Returning {{ ability.amount }} times a turn.
        aura: friend
        amount: 2
        effects: [{when: tricking, set: {times: ability.amount}}]
      - name: By Your Leave
        cost: 1
        text: An engaged wraith that she sees may use the Returning this turn.
        aim: friend
        seen: true
        allows: target.is_wraith and len(enemies_near(battle, target)) > 0
        lasts: turn
        effects: [{when: tricking, set: {when_engaged: true}}]
    flavour: It is May wherever she is standing.

warlocks:
  - name: Dew Gatherer
    image: art/elves/dew_gatherer.svg
    faction: elves
    points: 15
    speed: 6
    sight: 16
    skill: 4
    guard: 11
    armour: [10/4]
    weapons: [hexbolt]
    alchemist: true
    spells: [green_mending]
    abilities:
      - name: On the Wind
        text: She may give ammunition to a friendly mortal within {{ ability.range }}″.
        range: 16
        effects: [{when: making_ammunition, set: {reach: ability.range}}]
    flavour: One thimble, one night's work.

  - name: Pathfinder
    image: art/elves/pathfinder.svg
    faction: elves
    points: 17
    speed: 7
    sight: 20
    skill: 5
    guard: 11
    armour: [10/4]
    weapons: [moonbow]
    spells: [old_straight_track, briar_snare]
    abilities:
      - name: This Way
        text: Friends that start a move within {{ ability.range }}″ of him ignore soft terrain.
        aura: friend
        range: 3
        effects: [{when: pacing, set: {sure_footed: true}}]
    flavour: The short cut is through last autumn.

support_units:
  - name: Greenwood Archers
    image: art/elves/greenwood_archers.svg
    faction: elves
    points: 12
    speed: 6
    sight: 22
    skill: 5
    guard: 10
    essence: 3
    armour: [8/2]
    weapons: [longbows, knives]
    abilities:
      - name: Unseen
        text: They count as rank {{ ability.amount }} when soft terrain might hide them.
        amount: 1
        effects: [{when: looked_at, set: {hiding_rank: ability.amount}}]
    flavour: You will find the arrows first.

  - name: Moonsilver Guard
    image: art/elves/moonsilver_guard.svg
    faction: elves
    points: 14
    speed: 6
    sight: 14
    skill: 5
    guard: 11
    essence: 3
    armour: [11/3]
    weapons: [wraithblade]
    abilities:
      - name: Sworn
        text: >-
          When your seer within {{ ability.range }}″ takes wounds in melee, they may take one of
          them instead.
        aura: friend
        range: 2
        allows: target.is_seer
        effects: [{when: wounded, if: melee, add: {offered: ability}}]
    flavour: Their swords were never ordinary.
