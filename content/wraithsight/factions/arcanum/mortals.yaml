seers:
  - name: Tobias Quill
    image: art/arcanum/tobias_quill.svg
    faction: arcanum
    grade: acolyte
    points: 30
    speed: 6
    sight: 18
    skill: 5
    guard: 11
    willpower: 5
    armour: [13/6]
    weapons: [wraithblade, hexbolt]
    abilities:
      - name: Crib Notes
        text: Once a turn, reroll one of his casting rolls.
        limit: turn
        effects: [{when: casting, if: not first, add: {rerolls: ability}}]
    flavour: He has read about all of this.

  - name: Provost Ilse Vane
    image: art/arcanum/provost_ilse_vane.svg
    faction: arcanum
    grade: priest
    points: 45
    speed: 5
    sight: 18
    skill: 6
    guard: 11
    willpower: 6
    resilience: 1
    armour: [13/6]
    weapons: [wraithblade, hexbolt]
    abilities:
      - name: Direct Fire
        text: >-
          Your guns have +{{ ability.amount }} to hit any enemy within {{ ability.range }}″ of
          her.
        aura: enemy
        range: 12
        amount: 1
        effects: [{when: attacked, if: gun, add: {skill: ability.amount}}]
    flavour: She marks in red.

  - name: Chancellor Orlo Maddern
    image: art/arcanum/chancellor_orlo_maddern.svg
    faction: arcanum
    grade: high_seer
    points: 60
    speed: 4
    sight: 20
    skill: 7
    guard: 10
    willpower: 8
    resilience: 2
    armour: [13/6]
    weapons: [wraithblade, hexbolt]
    abilities:
      - name: Eminent Domain
        text: He may requisition from a wraith within {{ ability.range }}″ of him.
        range: 18
        effects: [{when: tricking, set: {reach: ability.range}}]
      - name: Veto
        cost: 2
        text: >-
          When an enemy within {{ ability.range }}″ passes a casting roll, it fails instead. Once
          a round.
        aura: enemy
        range: 12
        limit: round
        effects: [{when: casting, if: passed, add: {vetoes: ability}}]
    flavour: The motion is not carried.

warlocks:
  - name: Assayer
    image: art/arcanum/assayer.svg
    faction: arcanum
    points: 16
    speed: 5
    sight: 16
    skill: 4
    guard: 10
    armour: [10/4]
    weapons: [hexbolt]
    alchemist: true
    spells: [amendment]
    abilities:
      - name: Fine Grain
        text: >-
          Her ammunition also adds {{ ability.amount }} Calibre. Use the gold tokens.
        amount: 1
        effects: [{when: making_ammunition, add: {grain: ability.amount}}]
    flavour: Silver, salt and a signature.

  - name: Invigilator
    image: art/arcanum/invigilator.svg
    faction: arcanum
    points: 18
    speed: 5
    sight: 18
    skill: 5
    guard: 10
    armour: [10/4]
    weapons: [hexbolt]
    spells: [injunction, aether_lance]
    abilities:
      - name: Silence in the Hall
        text: >-
          Enemy casters within {{ ability.range }}″ have −{{ ability.amount }} to casting rolls.
        aura: enemy
        range: 8
        amount: 1
        effects: [{when: casting, add: {skill: -ability.amount}}]
    flavour: He can hear a whisper through a wall.

support_units:
  - name: College Porters
    image: art/arcanum/college_porters.svg
    faction: arcanum
    points: 10
    speed: 5
    sight: 18
    skill: 4
    guard: 10
    essence: 4
    armour: [10/4]
    weapons: [rifles, knives]
    abilities:
      - name: Keep Off the Grass
        text: >-
          They have +{{ ability.amount }} to hit enemies within {{ ability.range }}″ of a node you
          control.
        range: 3
        amount: 2
        effects:
          - when: attacking
            if: near_own_node(battle, target, model.side, ability.range)
            add: {skill: ability.amount}
    flavour: Bowler hats, bolt actions.

  - name: Gun Team
    image: art/arcanum/gun_team.svg
    faction: arcanum
    points: 14
    speed: 4
    sight: 22
    skill: 4
    guard: 9
    essence: 3
    armour: [9/3]
    weapons: [machine_gun]
    abilities:
      - name: Tripod
        text: It cannot move and attack in one activation.
        effects:
          - {when: choosing, if: model.moved, set: {can_attack: false}}
          - {when: choosing, if: len(model.fired) > 0, set: {can_move: false}}
      - name: Suppress
        text: >-
          A model that it hits {{ ability.amount }} or more times in one attack is Shaken, even a
          wraith that it cannot hurt.
        amount: 2
        gives: [shaken]
        effects:
          - when: has_struck
            if: dice.hits >= ability.amount
            set:
              after: afflicted(after, whom, ability.gives)
    flavour: On loan from Applied Metaphysics.
