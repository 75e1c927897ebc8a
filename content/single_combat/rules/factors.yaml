rules:
  - id: weapon_in_hand
    name: The weapon in hand
    text: What a duellist uses in this exchange; nothing, for one who does not shoot.
    inputs:
      duellist: Duellist
      missiles: bool
    let:
      missile: None if duellist.holds_fire else duellist.fighter.missile
    result: missile if missiles else duellist.fighter.weapon

  - id: shieldless
    name: A shieldless target
    text: Whether the target needs a shield and has none that counts against this weapon.
    inputs:
      weapon: Weapon
      target: Duellist
    let:
      held: weapon_in_hand(target, weapon.use == "missiles")
      shielded: target.fighter.shield and not (held is not None and held.two_handed)
    result: target.fighter.armour.needs_shield and (weapon.beats_shields or not shielded)
    examples:
      - not shieldless(weapons["bow"], Duellist(fighters["brannoc"], holds_fire=True))
      - shieldless(weapons["bow"], Duellist(fighters["brannoc"]))
      - shieldless(weapons["flail"], Duellist(fighters["oriel"]))
      - not shieldless(weapons["flail"], Duellist(fighters["teodric"]))

  - id: modifier_for
    name: One modifier
    text: A modifier's value, or 0 if it is not for this sort of weapon or the weapon ignores it.
    inputs:
      weapon: Weapon
      id: str
    let:
      modifier: modifiers[id]
      counts: modifier.applies in ["always", weapon.use] and modifier not in weapon.ignores
    result: modifier.value if counts else 0

  - id: base_factor
    name: The factor before the dice
    text: Weapon against armour, the weapon's opening and every modifier that applies.
    inputs:
      weapon: Weapon
      us: Duellist
      them: Duellist
      opening: {type: bool, default: false}
    result: >-
      charts["factors"][weapon, them.fighter.armour]
      + (weapon.opening if opening else 0)
      + (modifier_for(weapon, "shieldless") if shieldless(weapon, them) else 0)
      + (modifier_for(weapon, "stronger") if us.fighter.physique > them.fighter.physique else 0)
      + (modifier_for(weapon, "cover") if them.in_cover else 0)
      + (modifier_for(weapon, "uphill") if us.below else 0)
      + (modifier_for(weapon, "disordered") if us.disordered else 0)
      + (modifier_for(weapon, "wounded") if us.wounded else 0)
    examples:
      - charts["factors"]["bow", "heavy"] == 1
      - charts["factors"]["elephant_or_chariot_horse", "heavy"] == 2
      - charts["factors"]["other_infantry", "elephant"] == 1
      - base_factor(weapons["bow"], Duellist(fighters["ilka"]), Duellist(fighters["hrolf"])) == 2
      - >-
        base_factor(weapons["bow"], Duellist(fighters["ilka"], disordered=True),
        Duellist(fighters["hrolf"], in_cover=True)) == 1
