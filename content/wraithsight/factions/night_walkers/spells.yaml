spells:
  - name: Black Nail
    image: art/night_walkers/black_nail.svg
    faction: night_walkers
    extra: 1
    difficulty: 10
    range: 10
    damage: 6/3
    target: One enemy
    text: The target cannot regain Essence until your next turn.
    aim: enemy
    lasts: tap
    effects: [{when: choosing, set: {can_regain: false}}]
    flavour: Driven through a footprint.

  - name: Lights Out
    image: art/night_walkers/lights_out.svg
    faction: night_walkers
    extra: 1
    difficulty: 10
    range: 14
    area: 3
    target: Every enemy in the area
    text: Each target has a Sight of {{ spell.amount }} until your next turn.
    aim: enemy
    lasts: tap
    amount: 6
    effects: [{when: looking, set: {dimmed: spell.amount}}]
    flavour: Who was holding the candle?

  - name: Night Terrors
    image: art/night_walkers/night_terrors.svg
    faction: night_walkers
    extra: 0
    difficulty: 10
    range: 12
    target: One enemy
    text: Push the target {{ spell.amount }}″. If it is a mortal, it is also Shaken.
    aim: enemy
    amount: 2
    does: battle if target.is_wraith else afflicted(battle, target.number, [conditions["shaken"]])
    flavour: It is only a coat on a chair.

  - name: Burst the Husk
    image: art/night_walkers/burst_the_husk.svg
    faction: night_walkers
    extra: 1
    difficulty: 9
    range: 14
    damage: 6/4
    target: One friendly wraith
    text: >-
      Destroy the target. The Damage hits every other model within {{ spell.spread }}″ of where it
      stood.
    aim: side
    allows: target.is_wraith
    spread: 2
    does: destroyed(battle, target.number)
    effects:
      - when: working
        set:
          struck: >-
            [one.number for husk in touched for one in battle.present
            if one.number != husk and within(battle.models[husk], one, spell.spread)]
    flavour: They are fuller than they look.

  - name: Second Helping
    image: art/night_walkers/second_helping.svg
    faction: night_walkers
    extra: 1
    difficulty: 10
    range: 8
    target: One friendly wraith
    text: >-
      This turn the target may receive a Sacrifice that does not count against the limit of one.
      No wraith receives two in a turn.
    aim: side
    allows: target.is_wraith
    lasts: turn
    effects: [{when: tricking, set: {free: true}}]
    flavour: Still hungry.

  - name: Skitter
    image: art/night_walkers/skitter.svg
    faction: night_walkers
    extra: 2
    difficulty: 11
    range: 12
    area: 3
    target: Your wraiths in the area
    text: >-
      Each unengaged target of rank {{ small_rank }} or less moves up to {{ spell.amount }}″ at
      once.
    aim: side
    allows: target.is_wraith and target.profile.rank <= small_rank
    amount: 3
    by_hand: position
    flavour: The floor has started to move.
