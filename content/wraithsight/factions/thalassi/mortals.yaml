seers:
  - name: First Ashore
    image: art/thalassi/first_ashore.svg
    faction: thalassi
    grade: acolyte
    points: 30
    speed: 6
    sight: 16
    skill: 5
    guard: 11
    willpower: 6
    armour: [13/6]
    weapons: [wraithblade, hexbolt]
    abilities:
      - name: Tide Pool
        text: >-
          A wraith made by Conjunction within {{ ability.range }}″ of it regains
          {{ ability.amount }} Essence.
        aura: friend
        range: 6
        amount: 1
        effects: [{when: tricking, add: {mending: ability.amount}}]
    flavour: It is still getting used to down.

  - name: Nine Voices
    image: art/thalassi/nine_voices.svg
    faction: thalassi
    grade: priest
    points: 45
    speed: 5
    sight: 16
    skill: 6
    guard: 11
    willpower: 7
    resilience: 1
    armour: [13/6]
    weapons: [wraithblade, hexbolt]
    abilities:
      - name: Chorus
        text: It may try one spell a second time each turn, if the first casting roll failed.
        effects:
          - when: trying
            if: spell in side.miscast and len(distinct(side.tried)) == len(side.tried)
            add: {tries: 1}
    flavour: The vote is usually close.

  - name: The Benthic Synod
    image: art/thalassi/the_benthic_synod.svg
    faction: thalassi
    grade: high_seer
    points: 60
    speed: 4
    sight: 16
    skill: 7
    guard: 10
    willpower: 9
    resilience: 3
    armour: [13/6]
    weapons: [crushing_grip]
    abilities:
      - name: Confluence
        text: You may make {{ ability.amount }} Conjunctions a turn.
        aura: friend
        amount: 2
        effects: [{when: tricking, set: {times: ability.amount}}]
      - name: Bud
        cost: 2
        text: A friendly wraith within {{ ability.range }}″ regains {{ ability.amount }} Essence.
        aim: friend
        range: 6
        allows: target.is_wraith and target.is_hurt
        amount: 2
        does: healed(battle, target.number, ability.amount)
    flavour: Older than the shore it stands on.

warlocks:
  - name: Pearl Grower
    image: art/thalassi/pearl_grower.svg
    faction: thalassi
    points: 16
    speed: 4
    sight: 14
    skill: 5
    guard: 9
    armour: [10/4]
    weapons: [hexbolt]
    alchemist: true
    spells: [nacre]
    abilities:
      - name: Seed Pearls
        text: >-
          The first support unit on your list starts with {{ ability.amount }} ammunition tokens.
        aura: friend
        allows: >-
          target in [one for one in battle.models if one.side == user.side and one.is_support][:1]
        amount: 2
        effects: [{when: setting_up, add: {tokens: ability.amount}}]
    flavour: Each bullet takes eleven years.

  - name: Tide Caller
    image: art/thalassi/tide_caller.svg
    faction: thalassi
    points: 18
    speed: 5
    sight: 16
    skill: 5
    guard: 10
    armour: [10/4]
    weapons: [hexbolt]
    spells: [riptide, sea_fret]
    abilities:
      - name: Spring and Neap
        text: In even-numbered rounds its spells have {{ ability.amount }}″ more Range.
        amount: 6
        effects: [{when: reaching, if: battle.round % 2 == 0, add: {reach: ability.amount}}]
    flavour: It carries the moon in a bucket.

support_units:
  - name: Harpooners
    image: art/thalassi/harpooners.svg
    faction: thalassi
    points: 11
    speed: 5
    sight: 16
    skill: 6
    guard: 10
    essence: 3
    armour: [10/4]
    weapons: [harpoons, knives]
    abilities:
      - name: Reel In
        text: When their Harpoons wound a model, pull it {{ ability.amount }}″.
        amount: 2
        by_hand: position
    flavour: They learned it from us.

  - name: Shellbacks
    image: art/thalassi/shellbacks.svg
    faction: thalassi
    points: 10
    speed: 5
    sight: 12
    skill: 5
    guard: 8
    essence: 4
    armour: [13/3]
    weapons: [shotguns, knives]
    abilities:
      - name: Hunker
        text: If they did not move or run in their last activation, they have cover.
        effects: [{when: attacked, if: not (target.moved or target.ran), set: {covered: true}}]
    flavour: Wearing what is left of a dreadnought.
