wraiths:
  - name: Razor Moth
    image: art/night_walkers/razor_moth.svg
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
        text: It has +{{ ability.amount }} to hit an enemy in focus.
        amount: 2
        effects: [{when: attacking, if: target.in_focus, add: {skill: ability.amount}}]
    flavour: It settles on the eyelids.

  - name: Gutter Crow
    image: art/night_walkers/gutter_crow.svg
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
        text: >-
          Its weapons have {{ ability.amount }} more Firepower against a model that has lost
          Essence.
        amount: 1
        effects: [{when: attacking, if: target.is_hurt, add: {firepower: ability.amount}}]
    flavour: It does not wait for you to finish.

  - name: Rat King
    image: art/night_walkers/rat_king.svg
    faction: night_walkers
    rank: 2
    type: warrior
    speed: 5
    sight: 10
    skill: 4
    guard: 8
    resilience: 1
    armour: [10/4]
    weapons: [lashes]
    abilities:
      - name: Gnaw the Roots
        text: While it is on an enemy's node, no wraith may be summoned from that node.
        aura: enemy
        range: 6
        effects:
          - when: appearing
            set:
              nodes: >-
                [spot for spot in nodes
                if not any(near(one, spot, node_reach) for one in bearers(battle, new, ability))]
    flavour: Forty tails, one idea.

  - name: Lurcher
    image: art/night_walkers/lurcher.svg
    faction: night_walkers
    rank: 3
    type: hunter
    speed: 9
    sight: 14
    skill: 6
    guard: 10
    armour: [11/3]
    weapons: [fangs]
    abilities:
      - name: Drag Down
        cost: 1
        text: An enemy that it has just hit is Slowed.
        aim: enemy
        allows: target.number in user.has_hit
        gives: [slowed]
    flavour: You hear it on the stairs behind you.

  - name: Keyhole Man
    image: art/night_walkers/keyhole_man.svg
    faction: night_walkers
    rank: 3
    type: scout
    speed: 7
    sight: 26
    skill: 7
    guard: 11
    armour: [10/2]
    weapons: [razor, hexbolt]
    abilities:
      - name: Peer
        cost: 1
        text: This activation, lines of sight from it ignore solid terrain.
        aim: self
        lasts: activation
        effects: [{when: looking, set: {solid: false}}]
    flavour: Thin enough for any door.

  - name: Sackcloth Man
    image: art/night_walkers/sackcloth_man.svg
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
        text: Destroy an engaged enemy wraith of rank {{ least_rank }}.
        aim: enemy
        allows: >-
          target.is_wraith and target.profile.rank == least_rank and within(user, target,
          melee_range)
        does: destroyed(battle, target.number)
    flavour: Something in it is still moving.

  - name: Widow's Shade
    image: art/night_walkers/widows_shade.svg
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
        effects: [{when: choosing, set: {flies: true}}]
    flavour: She is looking for a different house.

  - name: Flenser
    image: art/night_walkers/flenser.svg
    faction: night_walkers
    rank: 5
    type: warrior
    speed: 7
    sight: 12
    skill: 6
    guard: 10
    armour: [11/6]
    weapons: [rending_claws]
    abilities:
      - name: Next
        cost: 2
        text: If it has just destroyed an enemy, move it {{ ability.amount }}″ and attack again.
        aim: self
        allows: user.has_killed
        amount: 3
        does: put(battle, target.replace(acted=false, fired=[]))
    flavour: It keeps the skins.

  - name: Malevolence
    image: art/night_walkers/malevolence.svg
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
        text: Every enemy within {{ ability.range }}″ is Shaken and Slowed.
        aim: enemy
        each: true
        range: 10
        gives: [shaken, slowed]
    flavour: It has hated you since before you were born.

  - name: The Unlit King
    image: art/night_walkers/the_unlit_king.svg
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
          Place a wraith of rank {{ least_rank }} from your repertoire within {{ summon_range }}″
          of him, as if summoned, for no points.
        aim: self
        makes: 1
    flavour: A demon in the shape of where the light stops.
