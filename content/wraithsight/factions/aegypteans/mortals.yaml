seers:
  - name: Kallias the Lampbearer
    image: art/aegypteans/kallias_the_lampbearer.svg
    faction: aegypteans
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
      - name: In the Ranks
        text: He counts as a wraith for Phalanx, both giving the bonus and gaining it.
        aura: side
        allows: within(user, target, trick_range)
        effects:
          - {when: forming, if: model.is_seer, set: {member: true}}
          - {when: forming, if: not model.is_seer, add: {friends: 1}}
    flavour: He asks nothing that he will not stand beside.

  - name: Nefret of the Two Suns
    image: art/aegypteans/nefret_of_the_two_suns.svg
    faction: aegypteans
    grade: priest
    points: 45
    speed: 5
    sight: 18
    skill: 6
    guard: 11
    willpower: 7
    resilience: 1
    armour: [13/6]
    weapons: [wraithblade, hexbolt]
    abilities:
      - name: Dawn and Dusk
        text: >-
          At the end of your turn you may change the Phalanx call for one wraith that she sees.
        aim: friend
        seen: true
        allows: target.is_wraith
        lasts: tap
        effects: [{when: forming, set: {spears: not spears}}]
    flavour: Her shadow points both ways.

  - name: Itzcoatl the Sun-Fed
    image: art/aegypteans/itzcoatl_the_sun_fed.svg
    faction: aegypteans
    grade: high_seer
    points: 60
    speed: 5
    sight: 18
    skill: 7
    guard: 11
    willpower: 7
    resilience: 2
    armour: [13/6]
    weapons: [wraithblade, hexbolt]
    abilities:
      - name: Heart's Due
        cost: 3
        text: Gain {{ ability.amount }} magic points.
        aim: self
        amount: 2
        does: gained(battle, user.side, ability.amount)
      - name: Wide Court
        text: >-
          Wraiths within {{ ability.range }}″ of him count him as
          {{ plural(ability.amount, "friend") }} for Phalanx.
        aura: friend
        range: 6
        amount: 1
        effects: [{when: forming, add: {friends: ability.amount}}]
    flavour: The dawn is a debt, and he pays it.

warlocks:
  - name: Embalmer
    image: art/aegypteans/embalmer.svg
    faction: aegypteans
    points: 16
    speed: 5
    sight: 14
    skill: 5
    guard: 10
    armour: [10/4]
    weapons: [hexbolt]
    alchemist: true
    spells: [weighing_of_the_heart]
    abilities:
      - name: Canopic Jar
        text: >-
          Once a round, when a friendly wraith within {{ ability.range }}″ is destroyed, gain
          {{ ability.amount }} magic point.
        aura: friend
        range: 6
        allows: target.is_wraith
        limit: round
        amount: 1
        effects:
          - when: falling
            set:
              after: gained(answered(after, whom, [ability]), model.side, ability.amount)
    flavour: Everything is kept.

  - name: Sibyl
    image: art/aegypteans/sibyl.svg
    faction: aegypteans
    points: 18
    speed: 5
    sight: 20
    skill: 5
    guard: 10
    armour: [10/4]
    weapons: [hexbolt]
    spells: [close_ranks, smoking_mirror]
    abilities:
      - name: Foretold
        cost: 1
        text: >-
          When an enemy hits a friend within {{ ability.range }}″, it must reroll one of those
          hits.
        aura: friend
        range: 6
        effects: [{when: attacked, add: {offered: ability}}]
    flavour: She flinched a moment ago.

support_units:
  - name: Temple Guard
    image: art/aegypteans/temple_guard.svg
    faction: aegypteans
    points: 11
    speed: 5
    sight: 16
    skill: 4
    guard: 10
    essence: 4
    armour: [11/3]
    weapons: [rifles, knives]
    abilities:
      - name: Consecrated
        text: >-
          Your wraiths count them as {{ plural(ability.amount, "friend") }} for Phalanx. A second
          unit adds nothing.
        aura: friend
        allows: within(user, target, trick_range)
        amount: 1
        effects: [{when: forming, add: {friends: ability.amount}}]
    flavour: Bronze helmets and modern rifles.

  - name: Eagle Runners
    image: art/aegypteans/eagle_runners.svg
    faction: aegypteans
    points: 9
    speed: 7
    sight: 16
    skill: 5
    guard: 11
    essence: 3
    armour: [8/2]
    weapons: [harpoons, knives]
    abilities:
      - name: Cast and Run
        text: After they attack, they may move {{ ability.amount }}″ if they are not engaged.
        amount: 3
        by_hand: position
    flavour: A spear-thrower doubles the arm.
