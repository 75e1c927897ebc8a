rules:
  - id: signed
    name: A number with its sign
    text: As modifiers are printed.
    inputs:
      number: int
    result: ("+" if number > 0 else "−" if number < 0 else "") + str(abs(number))

  - id: weapon_traits
    name: A weapon's traits
    text: What sets it apart from its row of the chart, in words.
    inputs:
      weapon: Weapon
    let:
      ignored: join([modifier.name for modifier in weapon.ignores], last=" and ")
      users: join([armour.name.lower() for armour in weapon.only_for], last=" or ")
    result: >-
      (["opening " + signed(weapon.opening)] if weapon.opening else [])
      + (["two-handed"] if weapon.two_handed else [])
      + (["beats shields"] if weapon.beats_shields else [])
      + (["ignores " + ignored] if ignored else [])
      + ([users + " only"] if users else [])

  - id: random_range
    name: A fighter's limits
    text: The limits on the random factor hand to hand, in words.
    inputs:
      fighter: Fighter
    let:
      lowest: limited(fighter, fighter.class_.lowest)
    result: signed(lowest) + " to " + signed(fighter.class_.highest) + " hand to hand"

  - id: bout_terms
    name: A bout's terms
    text: What the fighters agree to, in sentences.
    inputs:
      bout: Bout
    result: >-
      ["Missiles first." if bout.missiles else "No missiles.",
      "Each may give ground once." if bout.give_ground else "No giving ground.",
      "Any wound ends it." if bout.first_blood else "The wounded fight on.",
      "A draw after " + str(bout.exchanges) + " exchanges hand to hand."]
