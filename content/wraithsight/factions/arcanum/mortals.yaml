seers:
  - name: Tobias Quill
    faction: arcanum
    grade: acolyte
    points: 30
    speed: 5
    sight: 18
    skill: 5
    guard: 11
    willpower: 5
    armour: [13/6]
    weapons: [wraithblade]
    abilities:
      - name: Crib Notes
        text: Once a turn, reroll one of his casting rolls.
    flavour: He has read about all of this.

  - name: Provost Ilse Vane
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
        text: Your guns have +1 to hit any enemy within 12″ of her that she sees.
    flavour: She marks in red.

  - name: Chancellor Orlo Maddern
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
        text: He may requisition from a wraith anywhere that he sees it.
      - name: Veto
        cost: 2
        text: When an enemy that he sees passes a casting roll, it fails instead. Once a round.
    flavour: The motion is not carried.

warlocks:
  - name: Assayer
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
        text: Her ammunition also adds 1 Calibre. Use tokens of another colour.
    flavour: Silver, salt and a signature.

  - name: Invigilator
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
        text: Enemy casters within 8″ have −1 to casting rolls.
    flavour: He can hear a whisper through a wall.

support_units:
  - name: College Porters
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
        text: They have +2 to hit enemies within 3″ of a node you control.
    flavour: Bowler hats, bolt actions.

  - name: Gun Team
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
      - name: Suppress
        text: >-
          A model that it hits twice in one attack is Shaken, even a wraith that it cannot hurt.
    flavour: On loan from Applied Metaphysics.
