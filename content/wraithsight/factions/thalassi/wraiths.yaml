wraiths:
  - name: Glimmer
    faction: thalassi
    rank: 2
    type: scout
    speed: 7
    sight: 26
    skill: 5
    guard: 11
    armour: [8/2]
    weapons: [darts]
    flying: true
    abilities:
      - name: Dazzle
        cost: 1
        text: An enemy within 6″ that it sees is Shaken.
    flavour: The only light for a mile down.

  - name: Polyp
    faction: thalassi
    rank: 2
    type: shielder
    speed: 3
    sight: 10
    skill: 3
    guard: 8
    resilience: 1
    armour: [11/3]
    weapons: [chill_touch]
    abilities:
      - name: Seed
        text: It counts as rank 3 in a Conjunction, if that helps.
    flavour: Give it time.

  - name: Moray
    faction: thalassi
    rank: 3
    type: hunter
    speed: 8
    sight: 12
    skill: 5
    guard: 10
    armour: [10/2]
    weapons: [fangs]
    abilities:
      - name: Ambush
        text: >-
          It has 2 more Calibre if it began its activation in soft terrain or was just summoned.
    flavour: The second jaw is the one to watch.

  - name: Stinging Veil
    faction: thalassi
    rank: 3
    type: warrior
    speed: 5
    sight: 12
    skill: 5
    guard: 10
    armour: [10/4]
    weapons: [lashes]
    flying: true
    abilities:
      - name: Trailing Threads
        text: An enemy that ends a move engaged with it is Shaken.
    flavour: Mostly water, and the rest is spite.

  - name: Urchin
    faction: thalassi
    rank: 4
    type: warrior
    speed: 4
    sight: 14
    skill: 5
    guard: 8
    resilience: 1
    armour: [13/3]
    weapons: [spear, shardstorm]
    abilities:
      - name: Spent Spines
        text: After it fires Shardstorm it has 3 less Defence until your next turn.
    flavour: There is no safe end.

  - name: Angler
    faction: thalassi
    rank: 4
    type: terror
    speed: 5
    sight: 18
    skill: 6
    guard: 10
    armour: [11/3]
    weapons: [fangs]
    abilities:
      - name: False Light
        cost: 1
        text: Choose an enemy within 6″ that the Angler sees, and pull it 4″.
    flavour: Come and see.

  - name: Reef
    faction: thalassi
    rank: 5
    type: shielder
    speed: 3
    sight: 12
    skill: 4
    guard: 8
    resilience: 2
    armour: [15/3, 10/5]
    weapons: [crushing_grip]
    abilities:
      - name: Shoals
        text: Enemies treat the ground within 3″ of it as soft terrain when they move.
    flavour: A city, with every citizen biting.

  - name: Breaching Shark
    faction: thalassi
    rank: 5
    type: hunter
    speed: 8
    sight: 14
    skill: 6
    guard: 10
    armour: [11/6]
    weapons: [rending_claws]
    abilities:
      - name: Blood in the Water
        text: It has 3 more Speed if it ends its move engaged with a model that has lost Essence.
    flavour: The ground is only thicker water.

  - name: Kraken
    faction: thalassi
    rank: 6
    type: terror
    speed: 5
    sight: 16
    skill: 6
    guard: 9
    resilience: 2
    armour: [11/6]
    weapons: [rending_claws, crushing_grip]
    abilities:
      - name: Come Apart
        cost: 2
        text: >-
          Replace it with two wraiths of rank 2 from your repertoire, touching each other. They
          cannot activate this turn.
    flavour: It is not all here yet.

  - name: Leviathan
    faction: thalassi
    rank: 8
    type: avatar
    avatar_cost: 12
    speed: 5
    sight: 16
    skill: 6
    guard: 9
    resilience: 4
    armour: [15/5]
    weapons: [judgement, crushing_grip]
    abilities:
      - name: The Flood
        cost: 3
        text: Push every enemy within 6″ back by 3″. Each one pushed is Slowed.
    flavour: A demon, if the sea is a hell.
