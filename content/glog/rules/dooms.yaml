rules:
  - id: aftermath
    name: Chaos and corruption
    text: >-
      A casting brings at most one roll on the school's chaos table and one on its corruption
      table. Corruption may mean trauma, a mutation or the next doom.
    inputs:
      casting: Casting
      school: School
    let:
      chaos: roll(school.chaos) if casting.chaos else None
      corruption: roll(school.corruption) if casting.corruption else None
    result:
      chaos: chaos
      corruption: corruption
      trauma: roll(corruption.trauma) if corruption and corruption.trauma else 0
      mutation: roll(tables["mutations"]) if corruption and corruption.mutation else None
      doom: corruption is not None and corruption.doom
    examples:
      - chance(aftermath(resolve([2, 2, 2], casters["saint"]), schools["enchanter"]).doom) == 1/4
      - chance(aftermath(resolve([2, 2, 3], casters["saint"]), schools["enchanter"]).doom) == 0

  - id: how_long
    name: How long it lasts
    text: Roll the length of a chaos or corruption result, in its own unit.
    inputs:
      span: Span
    result: roll(span.length)

  - id: school_dooms
    name: A school's dooms
    text: The dooms of a school, in the order in which they come.
    inputs:
      school: School
    result: >-
      sorted([doom for doom in dooms if doom.school == school], key=lambda doom: doom.stage)

  - id: suffer_doom
    name: Suffering a doom
    text: >-
      Take your school's next doom, and note the spell that caused it. The last is death unless
      your quest is done. Survive it, and there are no more dooms and no more bonuses.
    inputs:
      doomed: {type: "list[Spell]", description: The spell that caused each doom so far.}
      school: School
      spell: Spell
      quest_done: {type: bool, default: false}
    let:
      ahead: school_dooms(school)[len(doomed):]
    result:
      doom: ahead[0] if ahead else None
      doomed: doomed + [spell] if ahead else doomed
      dead: len(ahead) == 1 and not quest_done
    examples:
      - suffer_doom([], schools["enchanter"], spells["fly"]).doom == dooms["a_day_out"]
      - suffer_doom([spells["fly"]] * 2, schools["enchanter"], spells["fly"]).dead
      - not suffer_doom([spells["fly"]] * 2, schools["enchanter"], spells["fly"], True).dead
      - len(suffer_doom([spells["fly"]] * 3, schools["enchanter"], spells["fly"]).doomed) == 3

  - id: doom_bonus
    name: The wages of doom
    text: Each doom adds 1 to the magic sum of the spell that caused it.
    inputs:
      doomed: {type: "list[Spell]", description: The spell that caused each doom so far.}
      spell: Spell
    result: doomed.count(spell)
    examples:
      - doom_bonus([spells["fly"], spells["sleep"], spells["fly"]], spells["fly"]) == 2

  - id: enchanters_demon
    name: The enchanter's demon
    text: Roll it at the first doom. It is always the same demon afterwards.
    result:
      hit_dice: roll(creatures["demon"].hit_dice) if creatures["demon"].hit_dice else 0
      nature: roll(tables["demon_natures"])
    examples:
      - mean(enchanters_demon().hit_dice) == 8 + 7/2
