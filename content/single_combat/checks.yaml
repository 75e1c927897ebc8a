checks:
  - id: factor_against_every_armour
    each: weapon
    require: >-
      weapon.id in charts["factors"].rows
      and all(armour.id in charts["factors"].columns for armour in armours)
    message: "{{ weapon.name }} needs a factor against every armour."

  - id: casualties_rise_with_factor
    require: >-
      all(charts["casualties"][factor, n] <= charts["casualties"][factor + 1, n]
      for factor in charts["casualties"].rows if factor + 1 in charts["casualties"].rows
      for n in charts["casualties"].columns)
    message: Casualties must never fall as the factor rises.

  - id: casualties_rise_with_figures
    require: >-
      all(charts["casualties"][factor, n] <= charts["casualties"][factor, n + 1]
      for n in charts["casualties"].columns if n + 1 in charts["casualties"].columns
      for factor in charts["casualties"].rows)
    message: Casualties must never fall as the figures rise.

  - id: row_for_every_factor
    each: weapon
    require: all(factor in charts["casualties"].rows for factor in factor_range(weapon))
    message: >-
      {{ weapon.name }} can reach factors from {{ min(factor_range(weapon)) }} to
      {{ max(factor_range(weapon)) }}, and the casualty chart needs a row for each.

  - id: weapon_can_hurt
    each: weapon
    require: any(can_hurt(weapon, armour) for armour in armours)
    message: "{{ weapon.name }} cannot hurt anything in the hands of a single figure."

  - id: armour_can_be_pierced
    each: armour
    require: any(can_hurt(weapon, armour) for weapon in weapons)
    message: "No weapon can hurt {{ armour.name }} in the hands of a single figure."

  - id: no_weapon_outclassed
    each: weapon
    require: not any(as_good(other, weapon) for other in weapons if other != weapon)
    message: "Another weapon is as good as {{ weapon.name }} in every way."

  - id: level_or_size
    each: fighter
    require: (fighter.level is None) != (fighter.size is None)
    message: "{{ fighter.name }} needs a level or a size, and not both."

  - id: weapons_in_their_places
    each: fighter
    require: >-
      fighter.weapon.use == "hand to hand"
      and (fighter.missile is None or fighter.missile.use == "missiles")
    message: "{{ fighter.name }} needs a hand to hand weapon as weapon, and missiles as missile."

  - id: weapons_suit_armour
    each: fighter
    require: >-
      all(not weapon.only_for or fighter.armour in weapon.only_for
      for weapon in weapons if weapon == fighter.weapon or weapon == fighter.missile)
    message: "{{ fighter.name }} has a weapon that {{ fighter.armour.name }} cannot use."

  # A common soldier is not expected to beat champions.
  - id: fighter_has_a_chance
    each: fighter
    require: >-
      fighter.figures == 1
      or any(chance(winner(duel(fighter, other)) == "first") >= 1/5
      for other in fighters if other != fighter)
    message: "{{ fighter.name }} has less than one chance in five against every other fighter."
    severity: warning
