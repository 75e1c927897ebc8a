# The rules in rules/ are the dice, as the book teaches them. Those in play/ put whole models
# through them, at moments that the cards' effects name.
_day: &day {type: Day, default: Day()}

rules:
  - id: dawn
    inputs:
      quest: Quest | None
      omens: {type: "list[Omen]", default: "[]"}
    moments: {dawning: quest + omens}
    let: {rain: false}
    result: Day(rain=rain, quest=quest, omens=omens)
    examples:
      - not dawn(quests["the_keeper_of_the_ford"]).rain
      - dawn(quests["the_chapel_in_the_waste"]).rain
      - dawn(omens=[omens["a_drowned_village"]]).rain

  - id: muster
    inputs: {character: Character, day: *day}
    moments: {mustering: day.brings}
    let: {more: 0}
    result: Model(character, deal(character, more), character.weapons[0], character.mounted, character.shield)
    examples:
      - mean(len(muster(characters["the_porter"], Day(omens=[omens["it_was_foretold"]])).pack.hand)) == 1

  # Someone with ordinary stats and whatever the ids name, as in anyone("mace plate prone"). A stat's
  # id adds 1 to it. The first weapon is in hand, and the first armour is worn.
  - id: anyone
    inputs:
      ids: {type: str, default: '""'}
      like: {type: Character, default: perrin_of_the_marches}
    let:
      words: ids.split()
      arms: "[one for word in distinct(words) for one in weapons if one.id == word] or like.weapons"
      worn: "[one for word in words for one in armours if one.id == word] or [min(armours, key=lambda one: one.worth)]"
      score: "[ordinary_stat + words.count(one.id) for one in stats]"
      who: >-
        like.replace(
        calling=([one for one in factions if one.id in words] + [like.calling])[0],
        role="knight" if "knight" in words else "retainer",
        profile=Profile(score[0], score[1], score[2], score[3], score[4], score[5], score[6], score[7]),
        weapons=arms,
        armour=worn[0],
        spells=[one for one in spells if one.id in words],
        abilities=[one for one in abilities if one.id in words])
      hurts: "[one for one in injuries if one.id in words]"
      pack: >-
        full_pack().replace(bleeding=sum(one.bleed for one in hurts), suffered=hurts,
        hand=[one for one in fortunes if one.id in words])
    result: >-
      Model(who, pack, arms[0], "mounted" in words, "shield" in words,
      [one for one in conditions if one.id in words],
      moved="moved" in words, ran="ran" in words, charged="charged" in words, prize="prize" in words)

  - id: spend
    inputs: {model: Model, played: "list[Fortune]"}
    result: >-
      model.replace(pack=model.pack.replace(hand=[one for one in model.pack.hand if one not in played]))
      if played else model

  # Every heart and spade that a model loses or regains goes through here.
  - id: lose
    inputs:
      model: Model
      hearts: {type: int, default: 0, description: "Hearts lost, or if negative regained."}
      spades: {type: int, default: 0, description: "Spades lost, or if negative regained."}
    moments: {discarding: model.brings}
    let:
      played: "[]"
      blood: hearts
      bleeding: model.pack.bleeding
      pack: discard(model.pack, blood, spades).replace(bleeding=bleeding)
    result: >-
      model if pack == model.pack and not played
      else spend(model.replace(pack=pack, prize=model.prize and fate(pack) == "fighting"), played)
    examples:
      - lose(anyone("a_saints_medal slit_throat"), 20).pack == Pack(1, 13, 0, [injuries["slit_throat"]])
      - len(lose(anyone("a_saints_medal"), 12).pack.hand) == 1
      - lose(lose(anyone("ghost"), 5), -2).pack.hearts == 8
      - not lose(anyone("prize"), spades=13).prize

  - id: staunch
    inputs: {model: Model}
    result: model.replace(pack=model.pack.replace(bleeding=0))

  - id: mark
    inputs: {model: Model, condition: Condition}
    result: model.replace(conditions=unmark(model, [condition]).conditions + [condition] * (condition.duration or 1))

  - id: unmark
    inputs: {model: Model, ended: "list[Condition]"}
    result: >-
      model.replace(conditions=[one for one in model.conditions if one not in ended])
      if ended and model.conditions else model

  - id: fall
    inputs: {model: Model}
    moments: {falling: model.brings}
    let: {lands: false}
    result: (model if lands else mark(model, conditions["prone"])).replace(mounted=False)
    examples:
      - fall(anyone("mounted")) == anyone("prone")
      - fall(anyone("iron_seat mounted")) == anyone("iron_seat")

  # A deed that brings a model out of hiding.
  - id: show
    inputs: {model: Model, deed: str}
    moments: {showing: model.brings}
    let: {seen: true}
    result: unmark(model, [conditions["hidden"]]) if seen else model
    examples:
      - show(anyone("hidden"), "shoot") == anyone()
      - conditions["hidden"] in show(anyone("hidden woodwise"), "shoot").conditions
      - conditions["hidden"] in show(anyone("hidden unseen"), "move").conditions

  - id: test_nerve
    inputs:
      model: Model
      day: *day
      steps: {type: int, default: 0, description: Steps harder.}
    moments:
      fearing: model.brings + day.brings if model.character.calling.fears else []
    let:
      played: "[]"
      gift: false
      spared: gift
      comfort: 0
      harder: steps
      stat: >-
        max([model.now.wits] + [profile_now(friend.character, friend.pack).charm for friend in model.friends
        if friend.character.role == "knight" and friend.inches <= near])
      test: FaceFearResult(True, model.pack) if spared else face_fear(model.pack, stat, harder, model.character.calling)
      after: >-
        lose(spend(model, played).replace(gift_used=model.gift_used or gift),
        spades=model.pack.spades - test.pack.spades - comfort)
    result: Outcome(test.passed, after, after)
    examples:
      - mean(test_nerve(anyone("thrall")).model.pack.spades) == 13
      - chance(test_nerve(anyone("questing")).model == anyone("questing").replace(gift_used=True)) == 1
      - chance(test_nerve(anyone("questing").replace(gift_used=True)).done) == 1/2
      - chance(test_nerve(lose(anyone("a_remembered_face"), 0, 5)).model.pack == Pack(13, 11)) == 1
      - chance(test_nerve(anyone(), Day(omens=[omens["the_wrong_day"]])).done) == 2/5
      - chance(test_nerve(anyone().replace(friends=[Friend(characters["sir_aldemar"], full_pack(), 6)])).done) == 3/4

  # The chance to play a diamond on another model's doing: a foe's "charge" or "spell", or a
  # friend's "bleeding". It is `done` if one is played, which stops the event.
  - id: react
    inputs:
      model: Model
      event: str
      other: Model
      inches: {type: int, default: 0}
    moments: {reacting: model.brings}
    let: {played: "[]", changed: other}
    result: Outcome(len(played) > 0, spend(model, played), changed)
    examples:
      - react(anyone("a_treacherous_root"), "charge", anyone()) == Outcome(True, anyone(), anyone("prone"))
      - not react(anyone("a_treacherous_root"), "charge", anyone("mounted")).done
      - "[react(anyone('a_distant_bell'), 'spell', anyone(), gap).done for gap in (6, 7)] == [True, False]"
      - react(anyone("cobweb_and_moss"), "bleeding", anyone("slit_throat")).other.bleeding == 0
