rules:
  - id: career
    name: Career so far
    text: Everything that the level table has given by a level.
    inputs:
      level: {type: int, minimum: 1, maximum: 20}
    let:
      rows: >-
        [lookup(tables["levels"], reached) for reached in range(1, level + 1)]
    result:
      aspects: >-
        [gain for row in rows for gain in row.aspects]
      boosts: sum(row.boosts for row in rows)
      talents: sum(row.talents for row in rows)
      focuses: sum(row.focuses for row in rows)
      options: sum(row.options for row in rows)
      abilities: sum(row.abilities for row in rows)
      defences: sum(row.defences for row in rows)
    examples:
      - career(1).talents == 4 and career(20).talents == 8
      - career(1).focuses == 2 and career(20).focuses == 4
      - career(1).options == 0 and career(2).options == 1 and career(20).options == 6
      - career(20).boosts == 3 and career(20).abilities == 6 and career(20).defences == 3

  - id: aspect_gains
    name: Passives or actives
    text: How many abilities of one sort, "passive" or "active", each of the three aspects has given.
    inputs:
      level: {type: int, minimum: 1, maximum: 20}
      sort: str
    let:
      gains: career(level).aspects
    result: >-
      [gains.count(place + " " + sort) for place in ["first", "second", "third"]]
    examples:
      - sum(aspect_gains(1, "active")) == 1 and sum(aspect_gains(1, "passive")) == 2
      - sum(aspect_gains(20, "active")) == 5 and sum(aspect_gains(20, "passive")) == 7

  - id: aspect_ranks
    name: Aspect ranks
    text: How many abilities the first, second and third aspects have given by a level.
    inputs:
      level: {type: int, minimum: 1, maximum: 20}
    let:
      gains: >-
        [gain for row in tables["levels"].rows[:level] for gain in row.aspects]
    result: >-
      [gains.count(place + " passive") + gains.count(place + " active")
       for place in ["first", "second", "third"]]
    examples:
      - aspect_ranks(1) == [2, 1, 0]
      - aspect_ranks(20) == [5, 4, 3]

  - id: aspect_powers
    name: Aspect abilities
    text: The abilities that some aspects, taken in order, have given by a level.
    inputs:
      chosen: list[Aspect]
      level: {type: int, minimum: 1, maximum: 20}
    let:
      ranks: zip(chosen, aspect_gains(level, "passive"), aspect_gains(level, "active"))
    result: >-
      [power for aspect, passives, actives in ranks
      for power in aspect.passives[:passives] + aspect.actives[:actives]]
    examples:
      - len(aspect_powers([aspects["brawler"], aspects["augur"]], 3)) == 4

  - id: xp_needed
    name: XP for a level
    text: The total experience at which a level is reached. Each step costs one more than the last.
    inputs:
      level: {type: int, minimum: 1, maximum: 20}
    result: sum(4 + step for step in range(1, level))
    examples:
      - xp_needed(1) == 0 and xp_needed(2) == 5 and xp_needed(3) == 11

  - id: delve_xp
    name: XP for a delve
    text: What each character who comes home earns.
    inputs:
      zones: {type: int, default: 0, minimum: 0, description: Zones mapped for the first time.}
      core: {type: bool, default: false, description: Whether the party brought back the core.}
      kits: {type: int, default: 0, minimum: 0, description: The character's kits whose XP was earned.}
    result: zones // 2 + 4 * core + kits
    examples:
      - delve_xp(zones=7, core=True, kits=1) == 8

  - id: counted
    name: A gain in words
    text: A phrase for the level table, or none for a gain of 0.
    inputs:
      number: int
      one: str
      several: str
    result: >-
      [] if number == 0 else [one] if number == 1 else [str(number) + " " + several]
