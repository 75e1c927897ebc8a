rules:
  - id: best_of
    name: Keep one
    text: Roll several dice and keep one. The choice is the roller's; this keeps the highest.
    inputs:
      dice: {type: int, minimum: 1}
      sides: {type: int, minimum: 2}
    result: max(pool(dice, sides))
    examples:
      - mean(best_of(1, 6)) == 7/2
      - mean(best_of(2, 6)) == 161/36
      - chance(best_of(3, 6) == 6) == 91/216

  - id: keep
    name: Roll a pool
    text: The best die of a pool, such as a weapon's damage.
    inputs:
      dice: Pool
    result: best_of(dice.dice, dice.sides)
    examples:
      - mean(keep(Pool(2, 4))) == 25/8

  - id: ability_test
    name: Ability test
    text: A d20 plus an ability must reach the difficulty. Each edge is one more d20 to choose from.
    inputs:
      ability: int
      difficulty: int
      edges: {type: int, default: 0, minimum: 0}
    result: best_of(1 + edges, 20) + ability >= difficulty
    examples:
      - chance(ability_test(0, 11)) == 1/2
      - chance(ability_test(0, 11, edges=1)) == 3/4

  - id: difficulty
    name: Difficulty
    text: The total that an easy, tricky, hard or heroic test must reach.
    inputs:
      grade: str
    result: charts["difficulties"][grade, "total"]

  - id: saving_throw
    name: Saving throw
    text: A tricky Dexterity test, to shake off a condition, dodge a trap or cling to life.
    inputs:
      dexterity: int
    result: ability_test(dexterity, difficulty("tricky"))
    examples:
      - chance(saving_throw(2)) == 3/5

  - id: morale_holds
    name: Morale
    text: A hireling's morale is a tricky test of their employer's Wisdom. A failure builds Peril.
    inputs:
      wisdom: int
      bonus: {type: int, default: 0}
    result: ability_test(wisdom + bonus, difficulty("tricky"))
    examples:
      - chance(morale_holds(2, bonus=4)) == 4/5

charts:
  - name: Difficulties
    columns: [total]
    rows:
      easy: [7]
      tricky: [11]
      hard: [15]
      heroic: [19]
