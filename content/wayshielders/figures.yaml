figures:
  - id: test_odds
    name: Passing a test
    for:
      ability: range(0, 6)
    value:
      Easy: chance(ability_test(ability, difficulty("easy")))
      Tricky: chance(ability_test(ability, difficulty("tricky")))
      Hard: chance(ability_test(ability, difficulty("hard")))
      Heroic: chance(ability_test(ability, difficulty("heroic")))
      Hard, edge: chance(ability_test(ability, difficulty("hard"), edges=1))

  - id: chaos_odds
    name: What Chaos brings
    for:
      chaos: range(1, 9)
    value:
      Supplies or treasure: chance(chaos_roll(chaos).name in ["Supplies", "Treasure"])
      A monster: chance(chaos_roll(chaos).threat is not None)
      Catastrophe: chance(chaos_roll(chaos).name == "Catastrophe")

  - id: advancement
    name: Gains at each level
    for:
      level: range(1, 21)
    value:
      XP: xp_needed(level)
      Training: training(level)
      Everyone: lookup(tables["levels"], level).everyone
      By class: lookup(tables["levels"], level).by_class
      By aspects: lookup(tables["levels"], level).by_aspects
