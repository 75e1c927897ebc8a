wraiths:
  - name: Owl-Light
    image: art/elves/owl_light.svg
    faction: elves
    rank: 2
    type: scout
    speed: 8
    sight: 32
    skill: 5
    guard: 11
    armour: [8/2]
    weapons: [needle]
    flying: true
    abilities:
      - name: Night Eyes
        text: Soft terrain hides nothing from it, though it still gives cover.
        effects: [{when: looking, set: {soft: 0}}]
    flavour: A glow with a question in it.

  - name: March Hare
    image: art/elves/march_hare.svg
    faction: elves
    rank: 2
    type: hunter
    speed: 8
    sight: 12
    skill: 4
    guard: 11
    armour: [8/2]
    weapons: [chill_touch]
    abilities:
      - name: Jink
        cost: 1
        text: >-
          When an enemy misses it, and the attack is over, move it {{ ability.amount }}″ without
          breaking away.
        aim: self
        amount: 3
        by_hand: position
    flavour: Already somewhere else.

  - name: Thorn Dancer
    image: art/elves/thorn_dancer.svg
    faction: elves
    rank: 3
    type: warrior
    speed: 7
    sight: 14
    skill: 6
    guard: 11
    armour: [9/3]
    weapons: [talons]
    abilities:
      - name: Barbed
        text: >-
          An enemy that misses her with every Shot of a melee weapon takes
          {{ plural(ability.amount, "wound") }}.
        amount: 1
        effects:
          - when: was_struck
            if: not gun and dice.hits == 0
            set:
              after: hurt(after, who, ability.amount, true)
    flavour: Take her hand.

  - name: White Hart
    image: art/elves/white_hart.svg
    faction: elves
    rank: 3
    type: herald
    speed: 8
    sight: 16
    skill: 4
    guard: 11
    armour: [10/2]
    weapons: [spear]
    abilities:
      - name: Lure
        cost: 1
        text: >-
          Choose an unengaged enemy wraith within {{ ability.range }}″ that sees the Hart, and
          pull it {{ ability.amount }}″.
        aim: enemy
        range: 8
        allows: target.is_wraith and not enemies_near(battle, target)
        amount: 3
        by_hand: position
    flavour: Kings have been lost this way.

  - name: Willow Veil
    image: art/elves/willow_veil.svg
    faction: elves
    rank: 3
    type: shielder
    speed: 5
    sight: 12
    skill: 4
    guard: 9
    resilience: 1
    armour: [10/4]
    weapons: [lashes]
    abilities:
      - name: Trailing Leaves
        text: Friends within {{ ability.range }}″ have cover.
        aura: friend
        range: 2
        effects: [{when: attacked, set: {covered: true}}]
    flavour: It weeps, but not for you.

  - name: Moon Archer
    image: art/elves/moon_archer.svg
    faction: elves
    rank: 4
    type: scout
    speed: 7
    sight: 28
    skill: 7
    guard: 11
    armour: [9/3]
    weapons: [moonbow, needle]
    abilities:
      - name: Between the Boughs
        cost: 1
        text: This activation, models do not block its lines of sight, except Shielders.
        aim: self
        lasts: activation
        effects:
          - when: looking
            set:
              between: "[one for one in between if one.profile.type and one.profile.type.screens]"
    flavour: She draws once a month and does not miss.

  - name: Rowan Warden
    image: art/elves/rowan_warden.svg
    faction: elves
    rank: 4
    type: shielder
    speed: 5
    sight: 14
    skill: 5
    guard: 9
    resilience: 1
    armour: [14/2, 9/3]
    weapons: [fangs]
    abilities:
      - name: Red Berries
        text: >-
          Enemy spells aimed at it or a friend within {{ ability.range }}″ have
          {{ ability.amount }} more Difficulty.
        aura: side
        range: 3
        amount: 2
        effects: [{when: cast_at, if: model.side != target.side, add: {difficulty: ability.amount}}]
    flavour: Planted by the door for a reason.

  - name: Wild Huntsman
    image: art/elves/wild_huntsman.svg
    faction: elves
    rank: 5
    type: hunter
    speed: 8
    sight: 16
    skill: 6
    guard: 11
    armour: [10/4]
    weapons: [greatblade]
    abilities:
      - name: Ride Through
        cost: 1
        text: After it attacks, move it {{ ability.amount }}″ without breaking away.
        aim: self
        allows: len(user.fired) > 0
        amount: 4
        by_hand: position
    flavour: Do not answer the horn.

  - name: Eldest Oak
    image: art/elves/eldest_oak.svg
    faction: elves
    rank: 7
    type: warrior
    speed: 5
    sight: 14
    skill: 5
    guard: 8
    resilience: 3
    armour: [15/3, 10/5]
    weapons: [crushing_grip, greatblade]
    abilities:
      - name: Take Root
        cost: 2
        text: >-
          Until your next turn it cannot be pushed, and enemy wraiths do not count as on a node
          that it is on.
        aim: self
        lasts: tap
        effects: [{when: choosing, set: {can_be_pushed: false, holds_alone: true}}]
    flavour: It remembers the ice.

  - name: The Morning Star
    image: art/elves/the_morning_star.svg
    faction: elves
    rank: 8
    type: avatar
    speed: 9
    sight: 24
    skill: 8
    guard: 12
    armour: [12/4]
    weapons: [judgement, moonbow]
    flying: true
    abilities:
      - name: First Light
        cost: 3
        text: >-
          Each other friendly wraith within {{ ability.range }}″ regains {{ ability.amount }}
          Essence.
        aim: friend
        each: true
        range: 8
        allows: target.is_wraith and target.is_hurt
        amount: 2
        does: healed(battle, target.number, ability.amount)
    flavour: An angel who came early and stayed for the woods.
