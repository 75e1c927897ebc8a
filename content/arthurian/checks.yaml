checks:
  # The pack
  - id: clubs_ace_to_king
    require: >-
      sorted(injury.rank for injury in injuries for _ in range(injury.count)) == sorted(ranks())
      and all(injury.suit == "clubs" for injury in injuries)
    message: The injuries must be the clubs from ace to king, once each.

  - id: other_suits_ace_to_king
    require: >-
      all(
      sorted(card.rank for card in cards + fortunes if card.suit == suit for _ in range(card.count))
      == sorted(ranks())
      for suit in ["hearts", "spades", "diamonds"])
    message: The hearts, the spades and the diamonds must each run from ace to king, once each.

  - id: injury_has_a_weapon
    each: injury
    require: len(injury.caused_by) > 0
    message: "No weapon can cause {{ injury.name }}. Add it to a weapon's injuries."

  # Weapons
  - id: blunt_never_impales
    each: weapon
    require: not (weapon.blunt and any(injury.impales for injury in weapon.injuries))
    message: "The {{ weapon.name }} is blunt, so it cannot cause an injury that impales."

  - id: weapon_can_hurt
    each: weapon
    require: >-
      any(
      chance(strike(weapon, numbers["ordinary_stat"].value, numbers["ordinary_stat"].value,
      armour.protection).injury is not None) > 0
      for armour in armours)
    message: "In ordinary hands the {{ weapon.name }} cannot injure an ordinary foe, whatever the foe wears."

  - id: no_armour_is_proof
    each: armour
    require: >-
      all(
      chance(penetrates(blow_strength(weapon, numbers["ordinary_stat"].value),
      numbers["ordinary_stat"].value, armour.protection + numbers["shield"].value)) > 0
      for weapon in weapons)
    message: "Some weapon can never pierce {{ armour.name }} and a shield on an ordinary foe."

  # Characters and warbands
  - id: stats_in_range
    each: character
    require: >-
      all(numbers["lowest_stat"].value <= score <= numbers["highest_stat"].value
      for score in scores(character.profile))
    message: >-
      {{ character.name }} has a stat outside {{ numbers["lowest_stat"].value }} to
      {{ numbers["highest_stat"].value }}.

  - id: few_abilities
    each: character
    require: len(character.abilities) <= numbers["most_abilities"].value
    message: >-
      {{ character.name }} has more than {{ numbers["most_abilities"].value }} abilities.

  - id: lance_needs_a_horse
    each: character
    require: character.mounted or weapons["lance"] not in character.weapons
    message: "{{ character.name }} has a lance but no horse."

  - id: one_knight
    each: warband
    require: sum(member.role == "knight" for member in warband.members) == 1
    message: >-
      A warband has exactly one knight, and {{ warband.name }} has
      {{ sum(member.role == "knight" for member in warband.members) }}.

  - id: even_match
    each: warband
    severity: warning
    require: sum(member.renown for member in warband.members) <= numbers["renown"].value
    message: >-
      {{ warband.name }} has {{ sum(member.renown for member in warband.members) }} renown, and an
      even match allows {{ numbers["renown"].value }}. Warn your opponent.

  # The book
  - id: example_holds
    each: scene
    require: >-
      scene.weapon in scene.hero.weapons
      and scene.hero_total > scene.foe_total
      and scene.blow_total > scene.foe.profile.toughness + scene.foe.protection
      and scene.club in scene.weapon.injuries
      and scene.nerve_roll > profile_now(scene.foe, scene.hurt).wits
    message: The dice of the worked example no longer give the story that it tells.
