rules:
  - id: plus_die
    name: The plus die
    text: An averaging die for a Disciplined fighter, and a plain d6 for an Enthusiastic one.
    inputs:
      disciplined: bool
    result: roll(custom_dice["averaging"]) if disciplined else d6

  - id: melee_factor
    name: Random factor hand to hand
    text: The plus die less the minus die, before class limits.
    inputs:
      disciplined: bool
    result: plus_die(disciplined) - roll(custom_dice["averaging"])
    examples:
      - >-
        [36 * chance(melee_factor(True) == n) for n in range(-3, 4)] == [1, 4, 8, 10, 8, 4, 1]
      - >-
        [36 * chance(melee_factor(False) == n) for n in range(-4, 5)]
        == [1, 3, 5, 6, 6, 6, 5, 3, 1]
      - chance(-3 <= melee_factor(True) <= 3) == 1
      - chance(-4 <= melee_factor(False) <= 4) == 1

  - id: higher_die
    name: Which die is higher
    text: 1 if the plus die is the higher, -1 if the minus die is, and 0 if they are equal.
    inputs:
      difference: {type: int, description: The plus die less the minus die.}
    result: max(-1, min(1, difference))

  - id: missile_factor
    name: Random factor for missiles
    text: +1, 0 or -1 by which die is higher, before class limits.
    inputs:
      disciplined: bool
    result: higher_die(melee_factor(disciplined))
    examples:
      - >-
        [36 * chance(missile_factor(True) == n) for n in [-1, 0, 1]] == [13, 10, 13]
      - >-
        [36 * chance(missile_factor(False) == n) for n in [-1, 0, 1]] == [15, 6, 15]

  - id: limited
    name: Class limits
    text: >-
      Class bounds the random factor hand to hand, the untrained count a tied shot against
      them, and a general's random factor is never negative.
    inputs:
      fighter: Fighter
      rolled: int
      missiles: {type: bool, default: false}
    let:
      grade: fighter.class_
      shot: grade.tied_shot if rolled == 0 else rolled
      by_class: shot if missiles else max(grade.lowest, min(grade.highest, rolled))
    result: max(generals_floor, by_class) if fighter.general else by_class
    examples:
      - limited(fighters["hrolf"], -4) == -1
      - limited(fighters["dragon"], 4) == 1
      - limited(fighters["dragon"], 0, missiles=True) == -1
      - limited(fighters["teodric"], -3) == 0
      - limited(fighters["teodric"], -1, missiles=True) == 0

  - id: random_factor
    name: A fighter's random factor
    text: Roll the fighter's two dice and apply the class limits.
    inputs:
      fighter: Fighter
      missiles: {type: bool, default: false}
    moments: {rolling: fighter.feats}
    let:
      disciplined: fighter.temper == "Disciplined"
      rolled: missile_factor(disciplined) if missiles else melee_factor(disciplined)
    result: limited(fighter, rolled, missiles)
    examples:
      - chance(random_factor(novice(), missiles=True) == -1) == 13/36
      - chance(random_factor(novice([feats["dead_eye"]]), missiles=True) == -1) == 13/36 * 13/36
