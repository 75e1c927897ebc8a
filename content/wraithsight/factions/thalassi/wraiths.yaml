wraiths:
  - name: Glimmer
    image: art/thalassi/glimmer.svg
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
        text: An enemy within {{ ability.range }}″ that it sees is Shaken.
        aim: enemy
        range: 6
        seen: true
        gives: [shaken]
    flavour: The only light for a mile down.

  - name: Polyp
    image: art/thalassi/polyp.svg
    faction: thalassi
    rank: 2
    type: shielder
    speed: 4
    sight: 10
    skill: 3
    guard: 8
    resilience: 1
    armour: [11/3]
    weapons: [chill_touch]
    abilities:
      - name: Seed
        text: It counts as rank {{ least_rank + ability.amount }} in a Conjunction, if that helps.
        amount: 1
        effects: [{when: tricking, add: {extra_rank: ability.amount}}]
    flavour: Give it time.

  - name: Moray
    image: art/thalassi/moray.svg
    faction: thalassi
    rank: 3
    type: hunter
    speed: 7
    sight: 12
    skill: 5
    guard: 10
    armour: [9/3]
    weapons: [fangs]
    abilities:
      - name: Ambush
        text: >-
          It has {{ ability.amount }} more Calibre if it began its activation in soft terrain or
          was just summoned.
        amount: 2
        effects:
          - when: attacking
            if: model.began_in_soft or model.summoned == battle.turn
            add: {calibre: ability.amount}
    flavour: The second jaw is the one to watch.

  - name: Stinging Veil
    image: art/thalassi/stinging_veil.svg
    faction: thalassi
    rank: 3
    type: warrior
    speed: 6
    sight: 12
    skill: 5
    guard: 10
    armour: [10/4]
    weapons: [lashes]
    flying: true
    abilities:
      - name: Trailing Threads
        text: An enemy that ends a move engaged with it is Shaken.
        aura: enemy
        allows: within(user, target, melee_range)
        gives: [shaken]
        effects:
          - when: has_moved
            set:
              after: afflicted(after, who, ability.gives)
    flavour: Mostly water, and the rest is spite.

  - name: Urchin
    image: art/thalassi/urchin.svg
    faction: thalassi
    rank: 4
    type: warrior
    speed: 5
    sight: 14
    skill: 4
    guard: 8
    resilience: 1
    armour: [13/3]
    weapons: [shardstorm, spear]
    abilities:
      - name: Spent Spines
        text: >-
          After it fires Shardstorm it has {{ ability.amount }} less Defence until your next turn.
        amount: 3
        effects:
          - when: has_struck
            if: gun
            set:
              after: marked(after, who, ability, "tap", model.side)
          - when: defending
            if: bears(model, ability)
            add: {defence: -ability.amount}
    flavour: There is no safe end.

  - name: Angler
    image: art/thalassi/angler.svg
    faction: thalassi
    rank: 4
    type: terror
    speed: 5
    sight: 18
    skill: 6
    guard: 10
    resilience: 1
    armour: [11/3]
    weapons: [fangs]
    abilities:
      - name: False Light
        cost: 1
        text: >-
          Choose an enemy within {{ ability.range }}″ that the Angler sees, and pull it
          {{ ability.amount }}″.
        aim: enemy
        range: 6
        seen: true
        amount: 4
        by_hand: position
    flavour: Come and see.

  - name: Reef
    image: art/thalassi/reef.svg
    faction: thalassi
    rank: 5
    type: shielder
    speed: 4
    sight: 12
    skill: 4
    guard: 8
    resilience: 2
    armour: [15/3, 10/5]
    weapons: [crushing_grip]
    abilities:
      - name: Shoals
        text: >-
          An enemy that starts a move within {{ ability.range }}″ of it is in soft terrain for the
          whole move.
        aura: enemy
        range: 3
        effects: [{when: pacing, set: {mired: true}}]
    flavour: A city, with every citizen biting.

  - name: Breaching Shark
    image: art/thalassi/breaching_shark.svg
    faction: thalassi
    rank: 5
    type: hunter
    speed: 7
    sight: 14
    skill: 6
    guard: 10
    armour: [11/6]
    weapons: [rending_claws]
    abilities:
      - name: Blood in the Water
        text: >-
          It has {{ ability.amount }} more Speed if it ends its move engaged with an enemy that
          has lost Essence.
        amount: 3
        effects:
          - when: pacing
            if: >-
              to is not None and any(one.is_hurt for one in enemies_near(battle,
              model.replace(at=to)))
            add: {speed: ability.amount}
    flavour: The ground is only thicker water.

  - name: Kraken
    image: art/thalassi/kraken.svg
    faction: thalassi
    rank: 6
    type: terror
    speed: 5
    sight: 16
    skill: 6
    guard: 9
    resilience: 1
    armour: [11/6]
    weapons: [rending_claws, crushing_grip]
    abilities:
      - name: Come Apart
        cost: 2
        text: >-
          Replace it with {{ ability.makes }} wraiths of rank {{ least_rank }} from your
          repertoire, touching each other. They cannot activate this turn.
        aim: self
        makes: 2
        does: removed(battle, target.number)
    flavour: It is not all here yet.

  - name: Leviathan
    image: art/thalassi/leviathan.svg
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
        text: >-
          Push every enemy within {{ ability.range }}″ back by {{ ability.amount }}″. Each one
          pushed is Slowed.
        aim: enemy
        each: true
        range: 6
        amount: 3
        does: >-
          afflicted(battle, target.number, [conditions["slowed"]])
          if may(battle, target.number).can_be_pushed else battle
    flavour: A demon, if the sea is a hell.
