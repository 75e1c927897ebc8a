wraiths:
  - name: Ibis
    image: art/aegypteans/ibis.svg
    faction: aegypteans
    rank: 2
    type: scout
    speed: 6
    sight: 30
    skill: 5
    guard: 10
    armour: [8/2]
    weapons: [darts]
    flying: true
    abilities:
      - name: Scribe
        text: A spell sighted from it has +{{ ability.amount }} to the casting roll.
        amount: 1
        effects: [{when: sighting, add: {skill: ability.amount}}]
    flavour: It writes down what it sees.

  - name: Ushabti
    image: art/aegypteans/ushabti.svg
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
        text: >-
          It costs {{ ability.amount }} point less if it is the second Ushabti that you summon
          this turn.
        amount: 1
        effects:
          - when: appearing
            if: >-
              sum(one.profile == wraith and one.summoned == battle.turn for one in battle.models) ==
              1
            add: {price: -ability.amount}
    flavour: Buried by the hundred, to answer.

  - name: Scarab
    image: art/aegypteans/scarab.svg
    faction: aegypteans
    rank: 2
    type: shielder
    speed: 5
    sight: 10
    skill: 3
    guard: 8
    armour: [11/3]
    weapons: [chill_touch]
    abilities:
      - name: Roll the Sun
        cost: 1
        text: >-
          Push a friendly wraith within {{ ability.range }}″ up to {{ ability.amount }}″ in any
          direction.
        aim: friend
        range: 1
        allows: target.is_wraith
        amount: 3
        by_hand: position
    flavour: It has moved heavier things.

  - name: Hoplite
    image: art/aegypteans/hoplite.svg
    faction: aegypteans
    rank: 3
    type: warrior
    speed: 5
    sight: 14
    skill: 5
    guard: 11
    armour: [10/4]
    weapons: [spear]
    abilities:
      - name: Second Rank
        text: >-
          It may attack an enemy within {{ ability.range }}″ that is engaged with a friend, as if
          engaged itself.
        range: 3
        effects:
          - when: aiming
            if: within(model, target, ability.range) and len(enemies_near(battle, target)) > 0
            set: {adjacent: true}
    flavour: The shield is for the one beside it.

  - name: Aquila Standard
    image: art/aegypteans/aquila_standard.svg
    faction: aegypteans
    rank: 3
    type: herald
    speed: 6
    sight: 16
    skill: 5
    guard: 11
    armour: [9/3]
    weapons: [spear]
    abilities:
      - name: Rally
        cost: 1
        text: Friends within {{ ability.range }}″ are no longer Shaken or Slowed.
        aim: friend
        each: true
        range: 3
        allows: any(mark.source in conditions for mark in target.marks)
        does: unmarked(battle, target.number, [conditions["shaken"], conditions["slowed"]])
    flavour: The legion is gone. The eagle was not told.

  - name: Jaguar Knight
    image: art/aegypteans/jaguar_knight.svg
    faction: aegypteans
    rank: 4
    type: warrior
    speed: 7
    sight: 14
    skill: 6
    guard: 11
    armour: [9/3]
    weapons: [wraithblade]
    abilities:
      - name: Take Captive
        text: Gain {{ ability.amount }} magic point when it destroys an enemy wraith.
        amount: 1
        effects:
          - when: has_struck
            if: killed and target.is_wraith
            set:
              after: gained(after, model.side, ability.amount)
    flavour: It prefers you alive, for now.

  - name: Sun Barque
    image: art/aegypteans/sun_barque.svg
    faction: aegypteans
    rank: 4
    type: engine
    speed: 5
    sight: 22
    skill: 5
    guard: 9
    armour: [10/4]
    weapons: [piercing_ray, needle]
    abilities:
      - name: Ferry
        cost: 1
        text: >-
          As it moves, it carries a friendly wraith of lower rank that began within
          {{ ability.range }}″. Set that wraith down within {{ ability.range }}″ of it.
        aim: friend
        range: 1
        allows: target.is_wraith and target.profile.rank < user.profile.rank
        by_hand: position
    flavour: It sails on daylight.

  - name: Caryatid
    image: art/aegypteans/caryatid.svg
    faction: aegypteans
    rank: 5
    type: shielder
    speed: 4
    sight: 12
    skill: 4
    guard: 8
    resilience: 2
    armour: [14/2, 9/3]
    weapons: [crushing_grip]
    abilities:
      - name: Bear the Weight
        text: >-
          When a friendly wraith within {{ ability.range }}″ takes wounds, she may take one of
          them instead.
        aura: friend
        range: 3
        allows: target.is_wraith
        effects: [{when: wounded, add: {offered: ability}}]
    flavour: She has held up worse than you.

  - name: Sphinx
    image: art/aegypteans/sphinx.svg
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
          An enemy within {{ ability.range }}″ that it sees tests Skill against
          {{ ability.test }}. If it fails, it has no action in its next activation.
        aim: enemy
        range: 8
        seen: true
        test: 12
        lasts: next_activation
        effects: [{when: choosing, set: {can_act: false}}]
    flavour: Take your time.

  - name: The Feathered Sun
    image: art/aegypteans/the_feathered_sun.svg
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
          Your wraiths now within {{ ability.range }}″, itself included, gain from both Shields
          and Spears until your next turn.
        aim: side
        each: true
        range: 6
        allows: target.is_wraith
        lasts: tap
        effects: [{when: forming, set: {both: true}}]
    flavour: An angel to one temple and a serpent to the next.
