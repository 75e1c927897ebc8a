wraiths:
  - name: Lantern Eye
    image: art/arcanum/lantern_eye.svg
    faction: arcanum
    rank: 2
    type: scout
    speed: 7
    sight: 30
    skill: 5
    guard: 11
    armour: [8/2]
    weapons: [needle]
    flying: true
    abilities:
      - name: Illuminate
        cost: 1
        text: An enemy that it sees has no cover this turn.
        aim: enemy
        seen: true
        lasts: turn
        effects: [{when: attacked, set: {exposed: true}}]
    flavour: It has never blinked.

  - name: Ink Hound
    image: art/arcanum/ink_hound.svg
    faction: arcanum
    rank: 2
    type: hunter
    speed: 7
    sight: 12
    skill: 4
    guard: 9
    armour: [8/2]
    weapons: [talons]
    abilities:
      - name: Blot
        text: An enemy that destroys it in melee is Shaken.
        gives: [shaken]
        effects:
          - when: was_struck
            if: killed and not gun
            set:
              after: afflicted(after, who, ability.gives)
    flavour: It runs, and so does the page.

  - name: Proctor
    image: art/arcanum/proctor.svg
    faction: arcanum
    rank: 3
    type: warrior
    speed: 6
    sight: 14
    skill: 5
    guard: 10
    armour: [11/3]
    weapons: [wraithblade]
    abilities:
      - name: Arrest
        cost: 1
        text: An enemy that it has just hit cannot break away until your next turn.
        aim: enemy
        allows: target.number in user.has_hit
        lasts: tap
        effects: [{when: choosing, set: {can_break_away: false}}]
    flavour: Name and college, please.

  - name: Wardstone
    image: art/arcanum/wardstone.svg
    faction: arcanum
    rank: 3
    type: shielder
    speed: 4
    sight: 12
    skill: 3
    guard: 8
    resilience: 1
    armour: [13/3]
    weapons: [chill_touch]
    abilities:
      - name: Reservoir
        text: It regains {{ ability.amount }} Essence when it activates on a node you control.
        amount: 1
        effects:
          - when: activating
            if: near_own_node(battle, model, model.side, node_reach)
            set:
              after: healed(after, who, ability.amount)
    flavour: A boundary with opinions.

  - name: Orrery
    image: art/arcanum/orrery.svg
    faction: arcanum
    rank: 4
    type: engine
    speed: 4
    sight: 20
    skill: 4
    guard: 9
    armour: [10/4]
    weapons: [repeater]
    abilities:
      - name: Overwind
        cost: 2
        text: Its Repeater has {{ ability.amount }} more Shot this activation.
        aim: self
        lasts: activation
        amount: 1
        effects: [{when: attacking, add: {shots: ability.amount}}]
    flavour: Each little planet is a bullet.

  - name: Censor
    image: art/arcanum/censor.svg
    faction: arcanum
    rank: 4
    type: hunter
    speed: 7
    sight: 16
    skill: 6
    guard: 11
    armour: [10/4]
    weapons: [fangs, chill_touch]
    abilities:
      - name: Redact
        cost: 1
        text: >-
          An enemy wraith that it has just hit loses the abilities on its card until your next
          turn.
        aim: enemy
        allows: target.is_wraith and target.number in user.has_hit
        lasts: tap
        silences: true
    flavour: You will not recall what it took.

  - name: Iron Magistrate
    image: art/arcanum/iron_magistrate.svg
    faction: arcanum
    rank: 5
    type: warrior
    speed: 5
    sight: 14
    skill: 5
    guard: 9
    resilience: 1
    armour: [12/4]
    weapons: [greatblade]
    abilities:
      - name: Sentence
        cost: 2
        text: It may reroll misses and failed rolls to wound against one enemy this activation.
        aim: enemy
        range: 1
        lasts: activation
        effects: [{when: attacked, set: {rerolls_misses: true, rerolls_wounds: true}}]
    flavour: There is no appeal.

  - name: Bastion
    image: art/arcanum/bastion.svg
    faction: arcanum
    rank: 5
    type: shielder
    speed: 4
    sight: 14
    skill: 4
    guard: 8
    resilience: 2
    armour: [15/3, 10/5]
    weapons: [crushing_grip]
    abilities:
      - name: Interpose
        cost: 1
        text: >-
          When an enemy's gun, or spell with no Area, targets a friend within
          {{ ability.range }}″, the Bastion becomes the target.
        aura: friend
        range: 2
        effects: [{when: targeted, add: {offered: ability}}]
    flavour: A gatehouse that follows you about.

  - name: Grand Astrolabe
    image: art/arcanum/grand_astrolabe.svg
    faction: arcanum
    rank: 6
    type: engine
    speed: 3
    sight: 24
    skill: 6
    guard: 8
    resilience: 1
    armour: [11/6]
    weapons: [bombard, piercing_ray]
    abilities:
      - name: Computed Arc
        cost: 2
        text: >-
          This activation, its guns ignore cover and may target any enemy that a friendly Scout
          sees.
        aim: self
        lasts: activation
        effects:
          - {when: aiming, set: {borrows: true}}
          - {when: attacking, set: {exposed: true}}
    flavour: It knew where you would stand.

  - name: The Examiner
    image: art/arcanum/the_examiner.svg
    faction: arcanum
    rank: 8
    type: avatar
    speed: 6
    sight: 20
    skill: 7
    guard: 11
    resilience: 2
    armour: [15/5]
    weapons: [judgement, piercing_ray]
    flying: true
    abilities:
      - name: Final Question
        cost: 3
        text: >-
          Each enemy wraith within {{ ability.range }}″ tests Skill against {{ ability.test }}. If
          it fails, it takes {{ ability.amount }} wounds.
        aim: enemy
        each: true
        range: 6
        allows: target.is_wraith
        test: 11
        amount: 2
        does: hurt(battle, target.number, ability.amount)
    flavour: An angel of wheels, with a list.
