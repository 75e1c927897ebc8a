spells:
  - name: Black Nail
    faction: night_walkers
    extra: 1
    difficulty: 10
    range: 10
    damage: 6/3
    target: One enemy
    text: The target cannot regain Essence until your next turn.
    flavour: Driven through a footprint.

  - name: Lights Out
    faction: night_walkers
    extra: 1
    difficulty: 10
    range: 14
    area: 3
    target: Every enemy in the area
    text: Each target has a Sight of 6 until your next turn.
    flavour: Who was holding the candle?

  - name: Night Terrors
    faction: night_walkers
    extra: 0
    difficulty: 10
    range: 12
    target: One enemy
    text: Push the target 2″. If it is a mortal, it is also Shaken.
    flavour: It is only a coat on a chair.

  - name: Burst the Husk
    faction: night_walkers
    extra: 1
    difficulty: 9
    range: 14
    damage: 6/4
    target: One friendly wraith
    text: Destroy the target. The Damage hits every other model within 2″ of where it stood.
    flavour: They are fuller than they look.

  - name: Second Helping
    faction: night_walkers
    extra: 1
    difficulty: 10
    range: 8
    target: One friendly wraith
    text: >-
      The target may receive a Sacrifice this turn that does not count against the limit of one.
      No wraith receives two in a turn.
    flavour: Still hungry.

  - name: Skitter
    faction: night_walkers
    extra: 2
    difficulty: 11
    range: 12
    area: 4
    target: Your wraiths of rank 2 or 3 in the area
    text: Each target that is not engaged moves up to 3″ at once.
    flavour: The floor has started to move.
