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
      Everyone: lookup(tables["levels"], level).everyone
      By class: lookup(tables["levels"], level).by_class
      By aspects: lookup(tables["levels"], level).by_aspects

  - id: triggers
    name: What builds Peril
    for: {trigger: triggers}
    value:
      Peril: '"+" + str(trigger.peril)'
      When: trigger.text

  - id: conditions
    name: Conditions
    for: {condition: conditions}
    value: {Effect: condition.text}

  - id: backgrounds
    name: Backgrounds
    for: {background: backgrounds}
    value: {An edge on: background.text}

  - id: ties
    name: Ties to the guild
    for: {tie: ties}
    value: {Favour: tie.text}

  - id: languages
    name: Languages
    for: {language: languages}
    value: {Notes: language.text}

  - id: magic_items
    name: Magic items
    for: {item: magic_items}
    value: {Power: item.text}

  - id: weapons
    name: Weapons
    for: {weapon: weapons}
    value: {Damage: weapon.damage}

  - id: items
    name: Armor and gear
    for: {item: items}
    value: {Price: item.price}
