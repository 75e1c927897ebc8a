rules:
  - id: spells_known
    name: Spells known
    text: How many spells a caster of this level has learnt unaided.
    inputs:
      caster: Caster
      level: {type: int, minimum: 1}
    result: caster.known[min(level, len(caster.known)) - 1] if caster.known else 0
    examples:
      - spells_known(casters["sorcerer"], 7) == 3
      - spells_known(casters["saint"], 2) == 0

  - id: rolls_a_day
    name: Staying power
    text: How many one-die spells a full pool casts, on average, before it is empty.
    inputs:
      caster: Caster
      level: {type: int, minimum: 1}
    result: pool_size(caster, level) * 6 / (7 - caster.lost_on)
    examples:
      - rolls_a_day(casters["wizard"], 1) == 1 / mean(cast(1, casters["wizard"]).depleted)
      - rolls_a_day(casters["sorcerer"], 4) == 24

  - id: backlash
    name: Backlash
    text: The number of d6 of extra damage for an overchannel die that matches another die.
    result: 1

  - id: overchannel_damage
    name: The price of overchannelling
    text: Take the overchannel die's face as damage, and the backlash if it matches another die.
    inputs:
      faces: {type: "list[int]", description: The pool dice as they fell.}
      overchannel: {type: int, minimum: 1, maximum: 6}
      turned: {type: int | None, description: The face of the die that was turned.}
    let:
      matches: overchannel in turn_die(faces, casters["warlock"], turned)
    result: overchannel + (roll(backlash(), 6) if matches else 0)
    examples:
      - mean(overchannel_damage([2, 2], 3)) == 3
      - mean(overchannel_damage([2, 3], 3)) == 3 + 7/2
      - mean(overchannel_damage([2, 3], 3, turned=3)) == 3
      - mean(overchannel_damage([2, 3], 6, turned=3)) == 6 + 7/2

  - id: cast_overchannelled
    name: Overchannelling
    text: A warlock rolls dice from the pool, then adds the overchannel die whatever they show.
    inputs:
      dice: {type: int, minimum: 1, maximum: 4}
      bonus: {type: int, default: 0}
    let:
      faces: pool(dice, 6)
      extra: d6
    result:
      casting: resolve(faces, casters["warlock"], bonus, overchannel=extra)
      damage: overchannel_damage(faces, extra)
    examples:
      - chance(cast_overchannelled(2).casting.corruption) == 1/36
      - mean(cast_overchannelled(1).damage) == 7/2 + 7/12

  - id: cast_from_page
    name: Casting off the page
    text: >-
      A wizard reads from a book or scroll with exactly one unassigned die. Harm or disruption
      makes the spell fizzle before the die is rolled.
    inputs:
      disrupted: {type: bool, default: false}
      bonus: {type: int, default: 0}
    result: Casting(0, 0, 0, False, False) if disrupted else cast(1, casters["wizard"], bonus)
    examples:
      - chance(cast_from_page().level == 0) == 1/6
      - chance(cast_from_page(disrupted=True).level == 0) == 1

  - id: read_scroll
    name: A scroll in untrained hands
    text: A non-caster rolls one free die, and checks Intelligence to avoid a mishap.
    inputs:
      intelligence: int
    let:
      total: d6
    result:
      total: total
      level: spell_level(total)
      mishap: None if passes(intelligence) else roll(tables["scroll_mishaps"])
    examples:
      - chance(read_scroll(12).mishap is None) == 3/5

  - id: miracle_needs
    name: The price of a miracle
    text: A miracle needs the sum for its spell level, and more if it strays from the domain.
    inputs:
      level: {type: int, minimum: 1, maximum: 4}
      nearness: Nearness
    result: sum_for(level) + nearness.extra
    examples:
      - miracle_needs(2, nearnesses["far"]) == 12

  - id: miracle
    name: Asking for a miracle
    text: A saint rolls as for a spell. The miracle is granted whole or not at all.
    inputs:
      dice: {type: int, minimum: 1, maximum: 4}
      level: {type: int, minimum: 1, maximum: 4}
      nearness: Nearness
      bonus: {type: int, default: 0}
    let:
      casting: cast(dice, casters["saint"], bonus)
    result:
      granted: casting.total >= miracle_needs(level, nearness)
      casting: casting
    examples:
      - chance(miracle(1, 1, nearnesses["heart"]).granted) == 5/6
      - chance(miracle(1, 1, nearnesses["far"]).granted) == 1/6

  - id: passes
    name: Checks and saves
    text: Roll a d20. You pass if it shows no more than your score, less any penalty.
    inputs:
      score: int
      penalty: {type: int, default: 0, description: "Such as trauma, on a save."}
    result: d20 <= score - penalty
    examples:
      - chance(passes(8, penalty=3)) == 1/4
