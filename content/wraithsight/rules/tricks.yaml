rules:
  - id: requisition
    name: Requisition
    text: >-
      When an Arcanum caster tries a spell, one friendly wraith within
      {{ trick_range }}″ of the caster may pay some of the cost in Essence, one
      for each point. That Essence counts towards the points you must hold to try. A force may
      requisition {{ most_requisitioned }} Essence a turn, and never a wraith's
      last.
    inputs:
      cost: {type: int, minimum: 0}
      essence: {type: int, minimum: 1, description: The Essence that the wraith has left.}
      used: {type: int, default: 0, minimum: 0, description: Essence already taken this turn.}
    let:
      taken: max(0, min(cost, essence - 1, most_requisitioned - used))
    result:
      points_due: cost - taken
      essence: essence - taken
    examples:
      - requisition(3, 5) == RequisitionResult(1, 3)
      - requisition(3, 2) == RequisitionResult(2, 1)
      - requisition(3, 5, used=2) == RequisitionResult(3, 5)

  - id: sacrifice
    name: Sacrifice
    text: |
      Once a turn, as one of your wraiths activates, you may feed it another within
      {{ trick_range }}″. The victim must not have activated or been summoned this turn. Destroy it,
      and the first wraith gains:

      - the victim's remaining Essence, even beyond its own rank;
      - the victim's Speed, for this activation;
      - the victim's best melee Calibre, added to its own for this activation.
    inputs:
      heir: Wraith
      heir_essence: {type: int, minimum: 1}
      victim: Wraith
      victim_essence: {type: int, minimum: 1}
    result:
      essence: heir_essence + victim_essence
      speed: heir.speed + victim.speed
      extra_calibre: max([w.damage.calibre for w in victim.weapons if w.use == "melee"], default=0)
    examples:
      - sacrifice(wraiths["flenser"], 5, wraiths["razor_moth"], 2) == SacrificeResult(7, 14, 6)

  - id: phalanx
    name: Phalanx
    text: >-
      Aegyptean wraiths share one Essence among many bodies, and are weak alone. When you tap,
      call **Shields** or **Spears**; the call holds until you next tap, and the game opens on
      Shields. Each of your wraiths counts the other friendly wraiths within
      {{ trick_range }}″ of it, up to {{ most_friends }}.
      Under Shields it adds that number to its Defence, and under Spears to its Calibre.
    inputs:
      friends: {type: int, minimum: 0}
      spears: {type: bool, default: false}
    let:
      bonus: min(friends, most_friends)
    result:
      extra_defence: 0 if spears else bonus
      extra_calibre: bonus if spears else 0
    examples:
      - phalanx(2) == PhalanxResult(2, 0)
      - phalanx(5, spears=True) == PhalanxResult(0, 3)

  - id: returning
    name: The Returning
    text: >-
      Elves borrow their wraiths and give them back. Once a turn, an unengaged wraith that was not
      summoned this turn may leave the table at the end of its activation. Your seer gains half its
      remaining Essence, rounded up, as magic points. It does not count as destroyed.
    inputs:
      points: {type: int, minimum: 0}
      skill: {type: int, minimum: 1}
      essence: {type: int, minimum: 1}
    result: min(capacity(skill), points + ceil(essence / 2))
    examples:
      - returning(2, 6, 5) == 5
      - returning(11, 6, 5) == 12

  - id: conjunction
    name: Conjunction
    text: |
      Once a turn, as its action, a wraith may flow into a friendly wraith within {{ trick_range }}″.
      Replace both with one wraith from your repertoire, where either stood. This costs no points,
      and Shielders cannot stop it. The new wraith:

      - outranks each of them, but not the two together, and is no Avatar;
      - has their remaining Essence, up to its rank, and full Resilience;
      - may activate if the friend had not;
      - is in focus, or newly summoned, if either was.
    inputs:
      first: Wraith
      second: Wraith
      into: Wraith
      essence: {type: int, minimum: 2, description: The Essence that the two have left together.}
    let:
      fits: max(first.rank, second.rank) < into.rank <= first.rank + second.rank
    result: >-
      Health(min(essence, into.essence), into.resilience)
      if fits and not into.type.once else None
    examples:
      - conjunction(wraiths["glimmer"], wraiths["moray"], wraiths["reef"], 4) == Health(4, 2)
      - conjunction(wraiths["glimmer"], wraiths["glimmer"], wraiths["reef"], 4) is None
