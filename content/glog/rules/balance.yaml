# Measures for `rulewright balance` and for the checks. They use the same rules as play does.

rules:
  - id: average
    name: An average creature
    inputs: {creature: Creature}
    let:
      dice: creature.hit_dice
      level: (dice.lowest + dice.highest) // 2 if dice else 1
      full: level * (hit_die.lowest + hit_die.highest) // 2
    result: Being(creature.name, "foes", level, full, full, creature=creature, mood="fighting")

  - id: harm_from
    name: The harm that a casting does
    text: The hit points that one creature loses, with fizzles, misses, saves and its own nature.
    inputs:
      spell: Spell
      creature: Creature
      dice: {type: int, default: 2, minimum: 1, maximum: 4}
    let:
      caster: being_of(characters["corvin_tallow"].replace(level=dice))
      total: roll(dice, 6)
    result: harm_at(spell, total, dice, caster, average(creature))

  - id: harm_at
    name: The harm at one sum
    inputs: {spell: Spell, total: int, dice: int, caster: Being, target: Being}
    let:
      damage: aim_at(spell, total, dice, caster, target, dice).damage
    result: 1000 - hurt(target.replace(hit_points=1000), damage, spell.harm).hit_points

  - id: threat
    name: A turn's average damage
    inputs: {attacker: Being, target: Being}
    let:
      mine: standing(attacker)
      weapon: attacker.creature.damage if attacker.creature else weapon_damage
    result: >-
      mine.blows * min(20, max(0, to_hit(attacker, target))) / 20
      * ((weapon.lowest + weapon.highest) / 2 + mine.extra)
      if weapon and mine.attacks and mine.side == attacker.side and standing(target).reachable
      else 0
    examples:
      - threat(beast(creatures["ogre"]), dummy()) == 11/4

  - id: bout
    name: A round of an average fight
    text: >-
      Every blow deals its average. The friend has a bow, and wakes nobody. The foe must walk up,
      strikes what was summoned first, cannot reach a flyer, and overlooks the Unseen until it is
      in a fight.
    inputs: {now: Bout, situation: Situation}
    let:
      started: >-
        [start_turn(who) for who in now.beings]
      ready: >-
        [after(who, "move") if who.held and standing(who).speed else who for who in started]
      foe: ready[1]
      gap: max(0, now.gap - standing(started[1]).speed * 30 // walking_speed)
      prey: 0 if ready[-1].dead or len(ready) == 2 else 2
      theirs: standing(ready[prey])
      escapes: >-
        gap > 0 or (theirs.flies and not standing(foe).flies)
        or (foe.mood != "fighting" and not theirs.seen)
      spares: situation.peaceful or any("wound" in one.ends_on for one in foe.held)
      taken: 0 if escapes else threat(foe, ready[prey])
      dealt: 0 if spares else sum(threat(who, foe) for who in ready if who.side == "party")
      averages: >-
        [dealt if at == 1 else taken if at == prey else 0 for at in range(len(ready))]
      # Hit points are whole, so a fraction is made up in later rounds.
      amounts: >-
        [round(one * now.round) - round(one * (now.round - 1)) for one in averages]
      shown: >-
        [after(who, "attack") if dealt and who.held else who for who in ready]
    result: >-
      Bout([end_turn(who) for who in wound(shown, amounts, standing(foe).deals)], gap, now.round + 1)

  - id: outcome
    name: How a situation ends
    text: The friend's hit points, less the foe's unless the friend is peaceful.
    inputs: {beings: "list[Being]", situation: Situation}
    let:
      start: Bout(beings, abs(situation.foe_at - situation.friend_at), 1)
      end: repeat(bout, start, situation.rounds, situation).beings
    result: end[0].hit_points - (0 if situation.peaceful else end[1].hit_points)

  - id: staged
    name: The friend and the foe of a situation
    inputs: {situation: Situation}
    let:
      friend: >-
        being_of(characters["odile_marrowby"])
        .replace(hit_points=situation.friend_hit_points, under=situation.under)
      whole: average(situation.foe)
      foe: >-
        whole.replace(hit_points=situation.foe_hit_points or whole.full, mood=situation.mood,
        under="roof" if situation.under == "water" else situation.under)
    result: >-
      [land(spell, sum_for(2), 2, other, who).who if spell else who for who, other, spell
      in [(friend, foe, situation.friend_suffers), (foe, friend, situation.foe_suffers)]]

  - id: gain
    name: What a spell gains
    text: The hit points by which one casting betters a situation, over all the pairs that it takes.
    inputs:
      spell: Spell
      situation: Situation
      on_friend: {type: bool, default: false, description: Cast a hostile spell on the friend.}
    let:
      before: staged(situation)
      dice: situation.dice
      friendly: on_friend or spell.aim == "friend"
      feet: >-
        0 if spell.range == "self" else 5 if spell.range == "touch"
        else int(spell.range.replace("'", ""))
      reaches: feet >= (situation.friend_at if friendly else situation.foe_at)
      width: spell.across * (dice if spell.per_die else 1)
      both: 2 * abs(situation.foe_at - situation.friend_at) < width
      caster: before[0].replace(name="The caster") if situation.friend_at else before[0]
      total: situation.turned or roll(dice, 6) if reaches else 0
      effect: spell_effect(spell, total, dice)
      most: >-
        1 + width // situation.spacing if width
        else 1 + 2 * feet // situation.spacing if effect.step and effect.step.area
        else max(1, effect.creatures, effect.missiles)
      pairs: min(situation.pairs, most)
      landed: >-
        [aim_at(spell, total, dice, caster, who, dice // pairs)
        if (both or friendly == (who.side == "party")) and not spell.summons else LandResult(who, 0)
        for who in before]
      cast_on: >-
        summon(before, 0, spell, total, dice, "party") if spell.summons and effect.step
        else wound([one.who for one in landed], [one.damage for one in landed], spell.harm)
    result: >-
      0 if cast_on == before else pairs * (outcome(cast_on, situation) - outcome(before, situation))
