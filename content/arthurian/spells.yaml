spells:
  - name: Call the Rain
    worth: 1
    image: art/spells/call_the_rain.svg
    cost: 1
    difficulty: fair
    text: Rain begins and does not stop by itself. If it is raining already, it stops.
    flavour: Pour a cup of the spring on the stone, and stand back.
    cast_at: field
    helps: not day.rain and any(one.missile for one in target.character.weapons) and not is_fighter(target)
    works: Outcome(True, caster, target, day=day.replace(rain=not day.rain))

  - name: Fern Seed
    worth: 1
    image: art/spells/fern_seed.svg
    cost: 1
    difficulty: easy
    flavour: Gathered on Midsummer Eve, in a pewter dish.
    cast_at: friend
    reach: 0
    text: >-
      You or a friend become [[condition:hidden|hidden]], even in the open, and
      [[condition:unseen|unseen]]: until the end of next turn, moving does not end the hiding.
    helps: not target.engaged and not is_fighter(target) and conditions["hidden"] not in target.conditions
    works: Outcome(True, caster, mark(mark(target, conditions["hidden"]), conditions["unseen"]))

  - name: Elf-shot
    worth: 8
    image: art/spells/elf_shot.svg
    cost: 2
    difficulty: fair
    text: >-
      Strike a foe as a bow does: Strength {{ weapons["bow"].force }}, clubs {{ weapons["bow"].clubs }}.
      Armour and shield count for nothing.
    flavour: The surgeon found a flint, and no hole where it went in.
    cast_at: foe
    reach: 12
    helps: "True"
    works: >-
      Outcome(True, caster, blow(caster.replace(weapon=weapons["bow"], saving=caster.pack.hand), target, day, bare=True).other)

  - name: False Lantern
    worth: 1
    image: art/spells/false_lantern.svg
    cost: 1
    difficulty: fair
    text: A foe makes a hard Wits test. If it fails, you move it as far as it could run, but not off the field.
    flavour: It looked so like the light of home.
    cast_at: foe
    reach: 12
    helps: is_fighter(target)
    works: >-
      Outcome(True, caster, target,
      inches=0 if passes(target.now.wits, die_for(1)) else move_distance(target.now.speed, target.mounted, True))

  - name: Wall of Briars
    worth: 2
    image: art/spells/wall_of_briars.svg
    cost: 2
    difficulty: fair
    flavour: A hundred years' growth in a breath.
    cast_at: field
    reach: 12
    inches: 6
    text: >-
      Raise a hedge of [[ground:briars|briars]] {{ spell.inches }} inches long, clear of all models. It blocks
      sight, and crossing it costs a whole move and {{ grounds["briars"].amount }} hearts.
    works: Outcome(True, caster, target, raised=grounds["briars"])

  - name: The Washer at the Ford
    worth: 5
    image: art/spells/the_washer_at_the_ford.svg
    cost: 1
    difficulty: fair
    text: A foe tests nerve, a step harder. If it fails, it must also discard a diamond of its choice.
    flavour: Whose shirt is that she is wringing out?
    cast_at: foe
    reach: 12
    helps: target.character.calling.fears
    works: >-
      [Outcome(True, caster, test.model if test.done else spend(test.model, test.model.pack.hand[:1]))
      for test in [test_nerve(target, day, 1)]][0]

  - name: Grail Dew
    amount: 3
    worth: 3
    image: art/spells/grail_dew.svg
    cost: 3
    difficulty: fair
    text: You or a friend stop bleeding, regain {{ spell.amount }} hearts, and shuffle one injury back among the clubs.
    flavour: One drop, from a cup that someone else found.
    cast_at: friend
    reach: 6
    helps: len(target.pack.suffered) > 0
    works: >-
      Outcome(True, caster, lose(target.replace(pack=target.pack.replace(
      bleeding=0, suffered=sorted(target.pack.suffered, key=lambda injury: injury.loss)[:-1])), -spell.amount))

  - name: Sleep Under the Hill
    worth: 4
    image: art/spells/sleep_under_the_hill.svg
    cost: 3
    difficulty: hard
    flavour: Only until morning. She did not say which.
    cast_at: foe
    reach: 12
    text: A foe falls prone, and does not stand, act or bleed. It wakes when a blow is struck at it, or a turn ends with a friend touching it.
    helps: not target.prone
    works: Outcome(True, caster, mark(fall(target), conditions["asleep"]))
