wraiths:
  - name: Ibis
    faction: aegypteans
    rank: 2
    type: scout
    speed: 7
    sight: 30
    skill: 5
    guard: 10
    armour: [8/2]
    weapons: [darts]
    flying: true
    abilities:
      - name: Scribe
        text: A spell sighted from it has +1 to the casting roll.
    flavour: It writes down what it sees.

  - name: Ushabti
    faction: aegypteans
    rank: 2
    type: warrior
    speed: 5
    sight: 12
    skill: 4
    guard: 9
    armour: [9/3]
    weapons: [spear]
    abilities:
      - name: Here I Am
        text: It costs 1 point less if it is the second Ushabti that you summon this turn.
    flavour: Buried by the hundred, to answer.

  - name: Scarab
    faction: aegypteans
    rank: 2
    type: shielder
    speed: 4
    sight: 10
    skill: 3
    guard: 8
    armour: [11/3]
    weapons: [chill_touch]
    abilities:
      - name: Roll the Sun
        cost: 1
        text: Push a friendly wraith within 1″ up to 3″ in any direction.
    flavour: It has moved heavier things.

  - name: Hoplite
    faction: aegypteans
    rank: 3
    type: warrior
    speed: 5
    sight: 14
    skill: 5
    guard: 10
    armour: [10/4]
    weapons: [spear]
    abilities:
      - name: Second Rank
        text: >-
          It may attack an enemy within 3″ that is engaged with a friend, as if engaged itself.
    flavour: The shield is for the one beside it.

  - name: Aquila Standard
    faction: aegypteans
    rank: 3
    type: herald
    speed: 6
    sight: 16
    skill: 4
    guard: 10
    armour: [9/3]
    weapons: [spear]
    abilities:
      - name: Rally
        cost: 1
        text: Friends within 3″ are no longer Shaken or Slowed.
    flavour: The legion is gone. The eagle was not told.

  - name: Jaguar Knight
    faction: aegypteans
    rank: 4
    type: warrior
    speed: 7
    sight: 14
    skill: 6
    guard: 10
    armour: [9/3]
    weapons: [wraithblade]
    abilities:
      - name: Take Captive
        text: Gain a magic point when it destroys an enemy wraith.
    flavour: It prefers you alive, for now.

  - name: Sun Barque
    faction: aegypteans
    rank: 4
    type: engine
    speed: 5
    sight: 22
    skill: 5
    guard: 9
    armour: [10/4]
    weapons: [piercing_ray]
    abilities:
      - name: Ferry
        cost: 1
        text: >-
          After it moves, place a friendly wraith of lower rank that began within 1″ of it within
          1″ of it again.
    flavour: It sails on daylight.

  - name: Caryatid
    faction: aegypteans
    rank: 5
    type: shielder
    speed: 4
    sight: 12
    skill: 4
    guard: 8
    resilience: 1
    armour: [14/2, 9/3]
    weapons: [crushing_grip]
    abilities:
      - name: Bear the Weight
        text: When a friendly wraith within 3″ takes wounds, she may take one of them instead.
    flavour: She has held up worse than you.

  - name: Sphinx
    faction: aegypteans
    rank: 6
    type: herald
    speed: 6
    sight: 18
    skill: 6
    guard: 10
    resilience: 1
    armour: [11/6]
    weapons: [rending_claws]
    abilities:
      - name: Riddle
        cost: 2
        text: >-
          An enemy within 8″ that it sees tests Skill against 12. If it fails, it has no action in
          its next activation.
    flavour: Take your time.

  - name: The Feathered Sun
    faction: aegypteans
    rank: 8
    type: avatar
    speed: 8
    sight: 20
    skill: 7
    guard: 11
    resilience: 1
    armour: [12/4]
    weapons: [judgement, shardstorm]
    flying: true
    abilities:
      - name: Zenith
        cost: 3
        text: >-
          Until your next turn, your wraiths within 6″, itself included, gain from both Shields
          and Spears.
    flavour: An angel to one temple and a serpent to the next.
