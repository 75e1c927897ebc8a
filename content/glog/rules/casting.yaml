levels:
  - {name: Level 1, number: 1, sum: 2, text: Enough to trouble one person.}
  - {name: Level 2, number: 2, sum: 8, text: Enough to turn a fight.}
  - {name: Level 3, number: 3, sum: 14, text: The village will talk of it.}
  - {name: Level 4, number: 4, sum: 20, text: Somebody will write it down.}

rules:
  - id: dice_limit
    name: The limit
    text: No spell takes more than {{ dice_limit() }} dice from a pool.
    result: 4

  - id: pool_size
    name: The pool
    text: The dice that a caster of this level wakes with.
    inputs:
      caster: Caster
      level: {type: int, minimum: 1}
    result: caster.pool[min(level, len(caster.pool)) - 1]
    examples:
      - pool_size(casters["wizard"], 1) == 1
      - pool_size(casters["wizard"], 9) == 4
      - pool_size(casters["cleric"], 2) == 5

  - id: most_dice
    name: Choosing dice
    text: Roll any number of the dice that you have left, up to your level and the limit.
    inputs:
      level: {type: int, minimum: 1}
      left: {type: int, minimum: 0}
    result: min(level, left, dice_limit())
    examples:
      - most_dice(2, left=5) == 2
      - most_dice(6, left=9) == 4
      - most_dice(3, left=1) == 1

  - id: spell_level
    name: Spell level
    text: The level that a magic sum reaches. Level 0 is a fizzle.
    inputs:
      total: int
    result: max([level.number for level in levels if total >= level.sum], default=0)
    examples:
      - >-
        [spell_level(total) for total in [1, 2, 7, 8, 13, 14, 19, 20, 30]]
        == [0, 1, 1, 2, 2, 3, 3, 4, 4]

  - id: sum_for
    name: The sum for a level
    text: The lowest magic sum that reaches a spell level.
    inputs:
      level: {type: int, minimum: 1, maximum: 4}
    result: min(one.sum for one in levels if one.number == level)
    examples:
      - >-
        [sum_for(level) for level in [1, 2, 3, 4]] == [2, 8, 14, 20]

  - id: turn_die
    name: Turning a die
    text: >-
      The faces after a wizard or a warlock turns one of them. It then counts as if rolled so:
      for the sum, for matches and for loss. Other casters turn nothing.
    inputs:
      faces: list[int]
      caster: Caster
      turned: {type: int | None, description: The face that the die shows before it is turned.}
    result: >-
      faces if turned is None or caster.turns_to is None else
      faces[:faces.index(turned)] + [caster.turns_to] + faces[faces.index(turned) + 1:]
    examples:
      - turn_die([4, 4, 4], casters["wizard"], 4) == [1, 4, 4]
      - turn_die([3, 2], casters["warlock"], 2) == [3, 6]
      - turn_die([3, 2], casters["sorcerer"], 2) == [3, 2]

  - id: resolve
    name: Reading the dice
    text: >-
      What dice already on the table come to. The total is the magic sum. A double brings chaos,
      and three or more alike bring corruption too. A warlock's overchannel die adds to the sum
      and can match, but is never lost.
    inputs:
      faces: {type: "list[int]", description: The pool dice as they fell.}
      caster: Caster
      bonus: {type: int, default: 0, description: Added to the sum by dooms.}
      turned: {type: int | None, description: The face of the die to turn.}
      overchannel: {type: int | None, minimum: 1, maximum: 6, description: The extra die's face.}
    let:
      own: turn_die(faces, caster, turned)
      shown: own + [overchannel] if overchannel and caster.overchannels else own
      alike: max([shown.count(face) for face in shown], default=0)
      total: sum(shown) + bonus
    result: >-
      Casting(
        total=total,
        level=spell_level(total),
        depleted=sum(face >= caster.lost_on for face in own),
        chaos=alike >= 2 and not caster.sheltered,
        corruption=alike >= 3 and not caster.sheltered)
    examples:
      - resolve([2, 5, 5], casters["wizard"]) == Casting(12, 2, 2, True, False)
      - resolve([2, 5, 6], casters["sorcerer"]).depleted == 1
      - resolve([3, 3, 3], casters["cleric"]) == Casting(9, 2, 3, False, False)
      # Four alike is a triple, and two pairs are only a double.
      - resolve([2, 2, 2, 2], casters["saint"]).corruption
      - not resolve([2, 2, 3, 3], casters["saint"]).corruption
      # A turned die changes the sum, the matches and the loss.
      - resolve([5, 5], casters["wizard"], turned=5) == Casting(6, 1, 1, False, False)
      - resolve([1, 6], casters["warlock"], turned=1) == Casting(12, 2, 2, True, False)
      # The overchannel die makes a triple here, and is not lost.
      - resolve([6, 6], casters["warlock"], overchannel=6) == Casting(18, 3, 2, True, True)
      - resolve([6, 6], casters["wizard"], overchannel=6).total == 12

  - id: cast
    name: Casting a spell
    text: Roll dice from your pool and read them, with no turned die and no overchannel die.
    inputs:
      dice: {type: int, minimum: 1, maximum: 4}
      caster: Caster
      bonus: {type: int, default: 0, description: Added to the sum by dooms.}
    result: resolve(pool(dice, 6), caster, bonus)
    examples:
      - >-
        all([chance(cast(1, c).level == n) for n in range(5)] == [1/6, 5/6, 0, 0, 0]
        for c in casters)
      - >-
        all([chance(cast(2, c).level == n) for n in range(5)] == [0, 7/12, 5/12, 0, 0]
        for c in casters)
      - >-
        all([chance(cast(3, c).level == n) for n in range(5)] == [0, 35/216, 73/108, 35/216, 0]
        for c in casters)
      - >-
        all([chance(cast(4, c).level == n) for n in range(5)]
        == [0, 35/1296, 5/12, 217/432, 35/648] for c in casters)
      - >-
        all([chance(cast(n, c).chaos) for n in [1, 2, 3, 4]] == [0, 1/6, 4/9, 13/18]
        for c in casters if c.id != "cleric")
      - >-
        all([chance(cast(n, c).corruption) for n in [1, 2, 3, 4]] == [0, 0, 1/36, 7/72]
        for c in casters if c.id != "cleric")
      - chance(cast(4, casters["cleric"]).chaos) == 0
      - chance(cast(4, casters["cleric"]).depleted == 4) == 1
      # With one doom on a spell, one die never fizzles.
      - chance(cast(1, casters["wizard"], bonus=1).level == 0) == 0

  - id: is_legal
    name: A legal roll
    text: Whether this caster could have rolled, turned and overchannelled these faces.
    inputs:
      faces: list[int]
      caster: Caster
      turned: int | None
      overchannel: int | None
    result: >-
      1 <= len(faces) <= dice_limit() and all(1 <= face <= 6 for face in faces)
      and (turned is None or (caster.turns_to is not None and turned in faces))
      and (overchannel is None or (caster.overchannels and 1 <= overchannel <= 6))
    examples:
      - is_legal([2, 3], casters["warlock"], turned=2, overchannel=5)
      - not is_legal([2, 3], casters["wizard"], turned=4)
      - not is_legal([2, 3], casters["wizard"], overchannel=5)
      - not is_legal([2, 7], casters["wizard"])
