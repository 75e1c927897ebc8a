# What a model may choose to do, and a fair choice for an app that does not ask its player.
_day: &day {type: Day, default: Day()}
_whom: &whom {type: str, description: 'What the other model is to it: "self", "friend" or "foe".'}

rules:
  # Every shot, spell and binding that it may try on one model. Spells on the field are listed
  # with the foes.
  - id: open_actions
    inputs: {model: Model, other: Model, whom: *whom, inches: int, day: *day}
    let:
      binding: >-
        "bind_self" if whom == "self" else "bind"
    result: >-
      [Action(deed) for deed in [binding] if whom != "foe" and may(model, deed, other, inches, day)]
      + [Action("cast", spell=one) for one in model.character.spells
      if (one.cast_at == "friend") != (whom == "foe") and may(model, "cast", other, inches, day, one)]
      + [Action("shoot", one) for one in model.character.weapons
      if whom == "foe" and one.missile and may(model.replace(weapon=one), "shoot", other, inches, day)]
    examples:
      - open_actions(anyone("bow sling"), anyone(), "foe", 13) == [Action("shoot", weapons["bow"])]
      - open_actions(anyone("bow"), anyone("opened_arm"), "friend", 0) == [Action("bind")]

  # The same, less the spells that would not help or would leave the caster near to yielding.
  - id: wise_actions
    inputs: {model: Model, other: Model, whom: *whom, inches: int, day: *day}
    result: >-
      [one for one in open_actions(model, other, whom, inches, day) if one.spell is None
      or (one.spell.helps and model.pack.spades > one.spell.cost + nerve_passed
      and one.spell.helps(other, inches, day))]
    examples:
      - wise_actions(fresh(characters["sister_eluned"]), anyone(), "friend", 0) == []
      - len(wise_actions(fresh(characters["sister_eluned"]), anyone("run_through"), "friend", 0)) == 2

  # One of those, with the diamond that its target may play against a spell.
  - id: take_action
    inputs:
      model: Model
      action: Action
      other: Model
      whom: *whom
      inches: int
      day: *day
      cover: {type: bool, default: false}
    let:
      bell: >-
        react(other, "spell", model, inches) if action.spell and whom == "foe"
        else Outcome(False, other, model)
      target: None if whom == "self" else bell.model
    result: >-
      cast_spell(model, action.spell, target, day, bell.done) if action.spell
      else shoot(model.replace(weapon=action.weapon), other, day, cover)
      .replace(free_move=follow_up(model, "shot").inches) if action.weapon
      else treat(model, target)
    examples:
      - chance(take_action(anyone(), Action("shoot", weapons["bow"]), anyone(), "foe", 9).done) == 1/2
      - mean(take_action(anyone("hit_and_run"), Action("shoot", weapons["bow"]), anyone(), "foe", 9).free_move) == 3
      - >-
        [chance(take_action(anyone(), Action("cast", spell=spells["elf_shot"]),
        anyone("a_distant_bell"), "foe", gap).done) for gap in (6, 7)] == [0, 1/2]

  # A charge, with the diamond that its target may play. It is `done` if the charger arrives.
  - id: charge_at
    inputs: {model: Model, foe: Model}
    let:
      root: react(foe, "charge", model)
    result: Outcome(not root.done, root.other if root.done else charge(model), root.model)
    examples:
      - charge_at(anyone(), anyone()).model.charged
      - charge_at(anyone(), anyone("a_treacherous_root")) == Outcome(False, anyone("prone"), anyone())

  # The blow of a fight's winner, and the move that may follow it.
  - id: winning_blow
    inputs: {model: Model, foe: Model, day: *day}
    result: blow(model, foe, day).replace(free_move=follow_up(model, "won").inches)
    examples:
      - mean(winning_blow(anyone("ride_through mounted"), anyone()).free_move) == 4

  # Whether a model does better to close with a foe than to stand off and shoot or cast.
  - id: is_fighter
    inputs: {model: Model}
    let:
      who: model.character
      shoots: any(one.missile for one in who.weapons) and model.now.accuracy > model.now.prowess
      casts: >-
        any(one.cast_at == "foe" for one in who.spells)
        and model.now.education > model.now.prowess + 1 and model.pack.spades > nerve_failed
    result: not (shoots or casts)
    examples:
      - is_fighter(anyone()) and not is_fighter(fresh(characters["black_annot"]))

  # A model about to fight: its best weapon in hand, and spades to spend if it has plenty.
  - id: ready
    inputs: {model: Model, day: *day}
    result: model.replace(weapon=best_weapon(model, day), effort=max(0, model.pack.spades - 2 * nerve_failed))
    examples:
      - ready(anyone("bow")) == anyone("bow").replace(weapon=weapons["cudgel"], effort=5)

  # What has happened to a model between two moments, in words for a log.
  - id: news
    inputs: {old: Model, new: Model}
    result: >-
      ["plays " + one.name for one in old.pack.hand if one not in new.pack.hand]
      + [one.name for one in new.pack.suffered if one not in old.pack.suffered]
      + [one.name.lower() for one in distinct(new.conditions) if one not in old.conditions]
      + ["hearts " + str(new.pack.hearts)] * (old.pack.hearts != new.pack.hearts)
      + ["spades " + str(new.pack.spades)] * (old.pack.spades != new.pack.spades)
      + [fate(new.pack)] * (old.fighting and not new.fighting)
    examples:
      - news(anyone(), lose(anyone("prone"), 13)) == ["prone", "hearts 0", "dead"]
