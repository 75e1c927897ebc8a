# Small battles to ask questions about, in examples and in `rulewright balance`.
rules:
  # Two rows of models `gap` inches apart, in round 2. The first of ours is on a node that we
  # control.
  - id: staged
    inputs:
      ours: list[Wraith | Seer | Warlock | SupportUnit]
      theirs: list[Wraith | Seer | Warlock | SupportUnit]
      gap: {type: int, default: 1}
      affinity: {type: Affinity | None, description: Of both seers.}
      bought: {type: "list[Option]", default: "[]", description: Our seer's options.}
    let:
      samples: >-
        [[force for force in forces if force.faction == row[0].faction][0] for row in [ours,
        theirs]]
      plain: >-
        [force.replace(options=[] if side else bought, affinity=affinity or [one for one in
        affinities][-1], repertoire=[one for one in wraiths if one.faction == force.faction])
        for side, force in enumerate(samples)]
      middle: table_size // 2
      models: >-
        [mustered(side * len(ours) + place, side, profile, Spot(middle + place, 9 + side * (gap +
        1)), plain[side]) for side, row in enumerate([ours, theirs]) for place, profile in
        enumerate(row)]
    result: >-
      Battle([one for one in scenarios][0], [Side(force, 5) for force in plain], models,
      [Node(Spot(middle, 9), 0)], turn=2)

  # The same from ids with spaces between, as in scene("orrery proctor", "lurcher", 8).
  - id: scene
    inputs:
      ours: str
      theirs: str
      gap: {type: int, default: 1}
      affinity: Affinity | None
      bought: {type: "list[Option]", default: "[]"}
    let:
      cards: wraiths + seers + warlocks + support_units
      rows: >-
        [[card for name in row.split() for card in cards if card.id == name] for row in [ours,
        theirs]]
    result: staged(rows[0], rows[1], gap, affinity, bought)
    examples:
      - len(scene("orrery proctor", "lurcher").models) == 3

  # As if the first model had just attacked and hit the last.
  - id: after_hit
    inputs: {battle: Battle, killed: {type: bool, default: false}}
    result: >-
      put(battle, battle.models[0].replace(acted=true, has_hit=[len(battle.models) - 1],
      has_killed=killed))

  # The first model has used any ability that helps its attack on the second, and that it survives.
  - id: primed
    inputs: {battle: Battle}
    let:
      model: battle.models[0]
      helps: >-
        [power for power in model.powers if power.lasts == "activation" and (power.cost or 0) <
        model.essence and targets(battle, 0, power)]
    result: use(battle, 0, helps[0]) if helps else battle

  # The magic points' worth of one wraith that another destroys in an activation, with the guns or
  # the melee weapons that its card lists first. Each stands beside one of its kind.
  # `rulewright balance harm wraiths` compares them all.
  - id: harm
    inputs: {first: Wraith, second: Wraith}
    let:
      use: first.weapons[0].use
      battle: primed(staged([first] * 2, [second] * 2, 1 if use == "melee" else 6))
      life: second.essence + second.resilience
      dealt: >-
        sum(strike(battle, 0, 2, weapon).wounds for weapon in first.weapons if weapon.use == use)
    result: min(dealt, life) * second.cost / life

  # A wraith's Essence is left out, or a higher rank would excuse any profile.
  - id: merits_of
    inputs:
      model: Wraith | Seer | Warlock | SupportUnit
      toll: {type: fraction, description: The mean wounds that a yardstick weapon does to it.}
    result: >-
      [model.speed, model.sight, model.skill, model.guard,
      model.essence if model.resilience is None else model.resilience,
      sum(w.punch for w in model.weapons if w.use == "melee"),
      sum(w.punch for w in model.weapons if w.use == "gun"),
      -toll, -(model.cost or model.points or 0)]
