# What `rulewright balance` and the checks compare. Nobody rolls these at the table.
rules:
  - id: standing
    inputs: {model: Model}
    result: model.pack.hearts + model.pack.spades - 2 * model.bleeding

  # The cards that a foe loses in one fight, with two turns of bleeding.
  - id: fight_harm
    inputs: {model: Model, foe: Model}
    let:
      met: clash(model.replace(weapon=best_weapon(model)), foe.replace(weapon=best_weapon(foe)))
      hurt: blow(met.model, met.foe).other if met.outcome == "won" else met.foe
    result: standing(foe) - standing(hurt)

  # The same over three fights, each between fresh models: one in which it charges, one in which
  # it is charged, and one in which neither moves.
  - id: harm
    inputs: {model: Model, foe: Model}
    result: >-
      fight_harm(model.replace(moved=True, charged=True), foe)
      + fight_harm(model, foe.replace(moved=True, charged=True))
      + fight_harm(model, foe)

  - id: shot_harm
    inputs: {model: Model, foe: Model}
    result: standing(foe) - standing(shoot(model, foe).other)

  # A character with no diamonds, ready to spend a spade on an ability.
  - id: fresh
    inputs: {character: Character}
    result: Model(character, full_pack(), character.weapons[0], character.mounted, character.shield, effort=1)

  # The rest score the trials, in cards. Nobody in them has a diamond.
  - id: gain
    inputs: {before: Model, after: Model}
    result: standing(after) - standing(before)

  # One fight, and the end of the turn. The model keeps the weapon in its hand if it may.
  - id: bout
    inputs: {model: Model, foe: Model, foe_helpers: {type: int, default: 0}}
    let:
      met: clash(model if may(model, "wield") else model.replace(weapon=best_weapon(model)), foe, 0, foe_helpers)
      won: blow(met.model, met.foe) if met.outcome == "won" else Outcome(False, met.model, met.foe)
      lost: blow(won.other, won.model) if met.outcome == "lost" else Outcome(False, won.other, won.model)
    result: gain(model, end_turn(lost.other)) - gain(foe, end_turn(lost.model))

  # The turn after a charge, when a second foe comes up. A model that has got away charges again if
  # it has the initiative, and is otherwise charged by one of them.
  - id: after_the_charge
    inputs: {model: Model, foe: Model}
    let:
      rider: model.replace(moved=True, charged=True)
      away: follow_up(model, clash(rider, foe).outcome).inches > 0
    result: >-
      bout(model, foe.replace(charged=True), 1) if not away
      else bout(rider, foe) if d2 == 1 else bout(model, foe.replace(charged=True), 1)

  # One rider's lance in a course of a joust, when both aim at the breast.
  - id: lance_harm
    inputs: {model: Model, foe: Model}
    result: >-
      defeat_spades - gain(foe, blow(model, foe).other)
      if tilt(model, aims["breast"], foe, aims["breast"]).unhorsed else 0

  # The first action that a model may take on another, if there is one.
  - id: first_action
    inputs: {model: Model, other: Model, whom: str, inches: int}
    let:
      open: open_actions(model, other, whom, inches)
    result: take_action(model, open[0], other, whom, inches, Day()) if open else Outcome(False, model, other)

  - id: act_on
    inputs: {model: Model, other: Model, whom: str, inches: int}
    let:
      did: first_action(model, other, whom, inches)
    result: gain(model, did.model) + gain(other, did.other) * (-1 if whom == "foe" else 1)

  # A foe runs at a model from 5 to 12 inches off. The model acts once, and two friends shoot in
  # each turn that the foe takes to arrive. Waking and standing each take a turn.
  - id: hold_off
    inputs: {model: Model, way_round: bool}
    let:
      foe: anyone("gambeson")
      did: first_action(model, foe, "foe", 12)
      over: move(did.other, over=did.raised).model if did.raised and not way_round else did.other
      detour: 3 if did.raised and way_round else 0
      stopped: over.moved + over.prone + (not may(over, "stand") and over.prone)
      turns: stopped + (3 + d8 + did.inches + did.free_move + detour) // move(foe, True).inches
    result: gain(model, did.model) - gain(foe, over) + 2 * turns * shot_harm(anyone("bow"), foe)

  # A model runs 13 to 24 inches, and is shot at in each turn of it.
  - id: cross
    inputs: {model: Model, over: Ground}
    let:
      pace: move(model, may(model, "run"), over).inches
    result: -ceil((12 + d12) / pace) * shot_harm(anyone("crossbow"), model)

  # A model acts once, and three archers then shoot for two turns: at it, or at its friends. They
  # all see it once one of them has noticed it.
  - id: weather
    inputs: {model: Model, has_friends: bool}
    let:
      archer: anyone("bow")
      own: first_action(model, model, "self", 0)
      did: own if open_actions(model, model, "self", 0) else first_action(model, archer, "foe", 18)
      target: anyone() if has_friends else did.model
      seen: may(archer, "shoot", target, 18) or notice(archer, target, 18).done
      shots: 6 if seen else 3 * notice(archer, target, 18).done
    result: gain(model, did.model) + shots * gain(target, shoot(archer, target, did.day or Day()).other)
