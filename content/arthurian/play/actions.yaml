# Ask `may` first. These rules do what they are told.
_day: &day {type: Day, default: Day()}

rules:
  - id: takes_aim
    inputs:
      model: Model
      day: *day
      cover: {type: bool, default: false}
    moments: {shooting: model.brings + day.brings}
    let: {steps: 0}
    result: shot_hits(model.now.accuracy, day.rain, cover, steps)
    examples:
      - chance(takes_aim(anyone("patient_eye"))) == 2/3
      - chance(takes_aim(anyone("patient_eye moved"))) == 1/2
      - chance(takes_aim(anyone(), Day(turn=5, omens=[omens["night_is_falling"]]))) == 2/5

  - id: shoot
    inputs:
      model: Model
      target: Model
      day: *day
      cover: {type: bool, default: false}
    let:
      shooter: show(model, "shoot").replace(hostile=True)
    result: >-
      blow(shooter, target, day).replace(done=True) if takes_aim(model, day, cover)
      else Outcome(False, shooter, target)

  - id: cast_spell
    inputs:
      model: Model
      spell: Spell
      target: {type: Model | None, description: Left out for the caster or the field.}
      day: *day
      stopped: {type: bool, default: false, description: Whether a foe has reacted to it.}
    moments:
      casting: model.brings
      cast_at: target.brings if target else []
    let:
      iron: model.character.armour.iron
      steps: 0
      test: cast(model.pack, spell.replace(cost=price(spell, day)), model.now.education, iron, steps)
      caster: lose(show(model, "cast"), spades=model.pack.spades - test.pack.spades).replace(hostile=True)
      worked: test.worked and not stopped
      outcome: >-
        spell.works(caster, target or caster, day) if worked and spell.works
        else Outcome(worked, caster, target or caster)
    result: outcome if target else outcome.replace(model=outcome.other)
    examples:
      - chance(cast_spell(anyone("mail"), spells["wall_of_briars"]).done) == 2/5
      - chance(cast_spell(anyone("mail elfin"), spells["wall_of_briars"]).done) == 1/2
      - chance(cast_spell(anyone(), spells["wall_of_briars"]).raised == grounds["briars"]) == 1/2
      - chance(cast_spell(anyone(), spells["false_lantern"], anyone("hermit")).done) == 2/5
      - chance(cast_spell(anyone(), spells["call_the_rain"]).day == Day(rain=True)) == 1/2
      - chance(conditions["unseen"] in cast_spell(anyone(), spells["fern_seed"]).model.conditions) == 2/3
      - chance(cast_spell(anyone(), spells["elf_shot"], anyone("plate thrall")).other.pack.hearts < 13) == 1/2
      - chance(cast_spell(anyone(), spells["false_lantern"], anyone()).inches == 8) == 3/10
      - chance(cast_spell(anyone(), spells["the_washer_at_the_ford"], anyone("a_deer_track")).other.pack == Pack(13, 9)) == 3/10
      - chance(cast_spell(lose(anyone("run_through"), 9), spells["grail_dew"]).model.pack == Pack(7, 10)) == 1/2
      - chance(cast_spell(anyone(), spells["sleep_under_the_hill"], anyone()).other == anyone("prone asleep")) == 2/5

  - id: treat
    inputs:
      model: Model
      patient: {type: Model | None, description: Left out for its own wounds.}
    moments: {treating: model.brings}
    let:
      steps: 0 if patient else 1
      hearts: 0
      hurt: patient or model
      bound: hurt.pack.bleeding > 0 and bind_wounds(hurt.pack, model.now.education, steps).bleeding == 0
      healed: lose(staunch(hurt), -hearts) if bound else hurt
      after: fall(healed).replace(turns_dead=0) if healed.fighting and not hurt.fighting else healed
    result: Outcome(bound, model if patient else after, after)
    examples:
      - chance(treat(anyone("hermit"), anyone("opened_arm")).done) == 2/3
      - mean(treat(anyone("leechcraft"), lose(anyone("opened_arm"), 5)).other.pack.hearts) == 9
      - mean(treat(anyone("leechcraft"), lose(anyone(), 5)).other.pack.hearts) == 8
      - chance(treat(anyone("leechcraft"), lose(anyone("opened_arm"), 13)).other.prone) == 1/2

  # Heartens the first of the friends near a model, and gives them all back.
  - id: rally
    inputs: {model: Model, friends: "list[Model]"}
    moments: {heartening: model.brings}
    let:
      hearers: 1
      gained: hearten(Pack(hearts=1, spades=0), model.now.charm).spades
    result: "[lose(one, spades=-gained) for one in friends[:hearers]] + friends[hearers:]"
    examples:
      - mean(rally(anyone(), [anyone(), lose(anyone(), 0, 5)])[1].pack.spades) == 8
      - mean(rally(anyone("rallying_cry"), [anyone(), lose(anyone(), 0, 5)])[1].pack.spades) == 9

  - id: hide
    name: Hide
    text: >-
      Become [[condition:hidden|hidden]]. No foe may be near you, and you must be in cover from
      every foe who can see you.
    inputs: {model: Model}
    result: mark(model, conditions["hidden"])

  - id: notice
    name: Noticing
    text: >-
      Once a turn, just before its move or its action, a model may test Wits to find one hidden
      foe in sight. The test is a step harder unless the foe is near. It is not an action.
    inputs: {model: Model, hider: Model, inches: int}
    let:
      found: passes(model.now.wits, die_for(int(inches > near)))
    result: Outcome(found, model, unmark(hider, [conditions["hidden"]]) if found else hider)
    examples:
      - chance(notice(anyone(), hide(anyone()), 7).other == anyone()) == 2/5

  - id: parley
    name: Parley
    text: Talk to a stranger near you, and test Charm. The quest says what it wins you.
    inputs:
      model: Model
      stranger: Model
      day: *day
      is_friend: {type: bool, default: false, description: Whether the stranger is on the speaker's side.}
      drew_blood: {type: bool, default: false, description: Whether that side has injured anyone.}
    moments: {parleying: model.brings + day.brings}
    let:
      steps: 0
      spades: 0
      heard: passes(model.now.charm, die_for(steps))
    result: Outcome(heard, model, lose(stranger, spades=spades) if heard else stranger)
    examples:
      - chance(parley(anyone(), anyone(), Day(quest=quests["the_chapel_in_the_waste"]), drew_blood=True).done) == 1/3
      - chance(parley(anyone(), anyone(), Day(quest=quests["a_quarrel_for_love"])).other.pack.spades == 11) == 2/5

  # The action that an errand or a place offers.
  - id: attempt
    inputs: {model: Model, offer: Omen}
    moments: {attempting: offer}
    let:
      passed: false
      hearts: 0
      spades: 0
      after: lose(model, hearts, spades)
    result: Outcome(passed, after, after)
    examples:
      - chance(attempt(anyone(), omens["wake"]).done) == 2/5
      - chance(attempt(anyone(), omens["hunt"]).done) == 1/2
      - chance(attempt(lose(anyone(), 5), omens["a_winter_orchard"]).model.pack == Pack(10, 11)) == 1
