wraiths:
  - name: Razor Moth
    faction: night_walkers
    rank: 2
    type: scout
    speed: 7
    sight: 24
    skill: 5
    guard: 11
    armour: [8/2]
    weapons: [razor, needle]
    flying: true
    abilities:
      - name: Drawn to Flame
        text: It has +2 to hit an enemy in focus.
    flavour: It settles on the eyelids.

  - name: Gutter Crow
    faction: night_walkers
    rank: 2
    type: scout
    speed: 6
    sight: 28
    skill: 5
    guard: 10
    armour: [9/3]
    weapons: [razor, darts]
    flying: true
    abilities:
      - name: Carrion
        text: Its weapons have 1 more Firepower against a model that has lost Essence.
    flavour: It does not wait for you to finish.

  - name: Rat King
    faction: night_walkers
    rank: 2
    type: warrior
    speed: 5
    sight: 10
    skill: 4
    guard: 9
    resilience: 1
    armour: [10/4]
    weapons: [lashes]
    abilities:
      - name: Gnaw the Roots
        text: While it is on an enemy's node, no wraith may be summoned from that node.
    flavour: Forty tails, one idea.

  - name: Lurcher
    faction: night_walkers
    rank: 3
    type: hunter
    speed: 9
    sight: 14
    skill: 5
    guard: 10
    armour: [9/3]
    weapons: [fangs]
    abilities:
      - name: Drag Down
        cost: 1
        text: An enemy that it has just hit is Slowed.
    flavour: You hear it on the stairs behind you.

  - name: Keyhole Man
    faction: night_walkers
    rank: 3
    type: scout
    speed: 6
    sight: 26
    skill: 6
    guard: 11
    armour: [10/2]
    weapons: [razor, hexbolt]
    abilities:
      - name: Peer
        cost: 1
        text: This activation, lines of sight from it ignore solid terrain.
    flavour: Thin enough for any door.

  - name: Sackcloth Man
    faction: night_walkers
    rank: 4
    type: terror
    speed: 5
    sight: 12
    skill: 5
    guard: 9
    resilience: 1
    armour: [11/3]
    weapons: [wraithblade, talons]
    abilities:
      - name: Into the Sack
        cost: 2
        text: Destroy an engaged enemy wraith of rank 2.
    flavour: Something in it is still moving.

  - name: Widow's Shade
    faction: night_walkers
    rank: 4
    type: hunter
    speed: 8
    sight: 16
    skill: 6
    guard: 12
    armour: [10/2]
    weapons: [wraithblade]
    abilities:
      - name: Through the Wall
        text: >-
          It moves through terrain and models as if they were not there, but cannot stop inside
          them.
    flavour: She is looking for a different house.

  - name: Flenser
    faction: night_walkers
    rank: 5
    type: warrior
    speed: 6
    sight: 12
    skill: 6
    guard: 10
    armour: [11/6]
    weapons: [rending_claws]
    abilities:
      - name: Next
        cost: 2
        text: If it has just destroyed an enemy, move it 3″ and attack again.
    flavour: It keeps the skins.

  - name: Malevolence
    faction: night_walkers
    rank: 7
    type: terror
    speed: 5
    sight: 16
    skill: 6
    guard: 10
    resilience: 3
    armour: [12/4]
    weapons: [rending_claws]
    abilities:
      - name: Crippling Fear
        cost: 3
        text: Every enemy within 10″ is Shaken and Slowed.
    flavour: It has hated you since before you were born.

  - name: The Unlit King
    faction: night_walkers
    rank: 8
    type: avatar
    speed: 6
    sight: 16
    skill: 7
    guard: 12
    resilience: 2
    armour: [15/5]
    weapons: [judgement]
    abilities:
      - name: Court of Shadows
        cost: 3
        text: >-
          Place a wraith of rank 2 from your repertoire within 3″ of him, as if summoned, for no
          points.
    flavour: A demon in the shape of where the light stops.
