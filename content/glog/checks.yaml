checks:
  # Schools
  - id: own_chaos_table
    each: school
    require: >-
      len(school.chaos.rows) == 8 and sum(other.chaos == school.chaos for other in schools) == 1
    message: "{{ school.name }} needs a chaos table of its own, with eight rows."

  - id: own_corruption_table
    each: school
    require: >-
      len(school.corruption.rows) == 4 and sum(row.doom for row in school.corruption.rows) == 1
      and sum(other.corruption == school.corruption for other in schools) == 1
    message: "{{ school.name }} needs a corruption table of its own: four rows, one a doom."

  - id: three_dooms
    each: school
    require: >-
      [doom.stage for doom in school_dooms(school)] == [1, 2, 3]
    message: "{{ school.name }} needs exactly three dooms, of stages 1, 2 and 3."

  - id: six_spells
    each: school
    require: sum(spell.school == school for spell in spells) >= 6
    message: "{{ school.name }} needs six spells of its own."

  # A spell that is nowhere in the game is already a dead reference.
  - id: named_spells_exist
    each: school
    require: >-
      all(row.spell.count > 0 and (row.spell.school is None or row.spell.school == school)
      for row in school.chaos.rows + school.corruption.rows if row.spell)
    message: A table of {{ school.name }} names a spell that its casters have no card for.

  # Spells
  - id: steps_rise
    each: spell
    require: all(low.sum < high.sum for low, high in zip(spell.steps, spell.steps[1:]))
    message: Each step of {{ spell.name }} must need a higher sum than the one before.

  - id: steps_reachable
    each: spell
    require: all(step.sum <= 6 * dice_limit() for step in spell.steps)
    message: "{{ spell.name }} has a step that {{ dice_limit() }} dice cannot reach."

  - id: steps_start_at_level_one
    each: spell
    require: spell.steps[0].sum == sum_for(1)
    message: The first step of {{ spell.name }} must be at {{ sum_for(1) }}, where fizzles end.

  - id: area_as_printed
    each: spell
    require: >-
      spell.across == 0 or str(spell.across) + "'" in (spell.target or "")
      or str(spell.across // 2) + "'" == spell.range
    message: "{{ spell.name }}: across must be the width in its target, or twice its range."

  # Whatever a player is told must be applied by the rules, or say why it is left to the table.
  - id: spell_is_applied
    each: spell
    require: spell.is_applied != (spell.by_hand is not None)
    message: "{{ spell.name }} needs either something that the rules apply, or by_hand."

  - id: row_is_applied
    each: table
    for: {row: table.rows}
    require: row.is_applied != (row.by_hand is not None)
    message: >-
      Row {{ row.lowest }} of {{ table.name }} needs either something that the rules apply, or by_hand.

  - id: doom_is_applied
    each: doom
    require: doom.is_applied != (doom.by_hand is not None)
    message: "{{ doom.name }} needs either something that the rules apply, or by_hand."

  - id: bloodline_is_applied
    each: bloodline
    require: (len(bloodline.effects) > 0) != (bloodline.by_hand is not None)
    message: "{{ bloodline.name }} needs either effects or by_hand."

  - id: ability_is_applied
    each: ability
    require: (len(ability.effects) > 0 or ability.field is not None) != (ability.by_hand is not None)
    message: "{{ ability.name }} needs effects, the caster's field that applies it, or by_hand."

  - id: condition_is_applied
    each: condition
    require: len(condition.effects) > 0
    message: "{{ condition.name }} needs effects."

  - id: creature_is_applied
    each: creature
    require: creature.damage is not None or len(creature.effects) > 0
    message: "{{ creature.name }} needs damage or effects."

  - id: mutation_is_rolled
    each: table
    for: {row: table.rows}
    require: row.mutation == (len(row.then) > 0)
    message: A row that brings a mutation, and no other, leads to the table with "then".

  # The adventure
  - id: time_to_choose
    require: len([room for room in rooms if room.exits]) + 1 < candle <= len(rooms) + 1
    message: The candle must last for the shortest way, and not for every room and two rests.

  # Balance, and what the book claims
  - id: word_never_beats_missiles
    require: >-
      all(chance(word_kills(roll(dice, 6), hit_points)) <= chance(missiles_kill(dice, hit_points))
      for dice in range(1, dice_limit() + 1) for hit_points in range(1, 6 * dice + 1))
    message: "The book says that Power Word: Kill is never better than Magic Missile."

  - id: bolt_or_missile
    let:
      dice: 1
      bolt: spells["firebolt"]
      missile: spells["magic_missile"]
      soft: creatures["ix"]
      hard: creatures["gallstone"]
    require: >-
      mean(harm_from(bolt, soft, dice)) > mean(harm_from(missile, soft, dice))
      and mean(harm_from(bolt, hard, dice)) < mean(harm_from(missile, hard, dice))
    message: Firebolt must beat Magic Missile against bare skin, and lose to it against stone.

  - id: armour_has_a_price
    each: armour
    require: >-
      armour.keeps < 1 and all(other.keeps > armour.keeps for other in armours
      if other.armour < armour.armour)
    message: "{{ armour.name }} must cost more dice than any lighter armour."

  - id: sorcerer_lasts_longest
    each: caster
    require: >-
      caster.id == "sorcerer" or all(
      rolls_a_day(caster, level) < rolls_a_day(casters["sorcerer"], level) for level in range(1, 5))
    message: A {{ caster.name }} casts as often as a sorcerer, who should have the most castings.

  - id: cleric_pays_for_shelter
    require: >-
      all(pool_size(casters["wizard"], level) < pool_size(casters["cleric"], level)
      <= rolls_a_day(casters["wizard"], level) for level in range(1, 5))
    message: A cleric needs more dice than a wizard, but no more than a wizard rolls in a day.

  - id: nearer_is_likelier
    require: >-
      all(chance(miracle(2, 1, near).granted) > chance(miracle(2, 1, far).granted) > 0
      for near, far in zip(nearnesses, nearnesses[1:]))
    message: On two dice, a small miracle must be possible anywhere, and likelier when nearer.

  # Characters: the samples, and a player's own
  - id: spells_within_limit
    each: character
    require: >-
      character.caster.bookish
      or len(character.spells) <= spells_known(character.caster, character.level)
    message: >-
      {{ character.name }} may learn only
      {{ spells_known(character.caster, character.level) }} spells unaided.

  - id: spells_within_reach
    each: character
    require: >-
      character.caster.bookish or all(
      spell in character.bloodline.spells if character.bloodline
      else spell.school is None or spell.school == character.school
      for spell in character.spells)
    message: "{{ character.name }} has a spell from outside their school or bloodline."

  - id: bloodline_fits
    each: character
    require: >-
      character.caster.id == "sorcerer" and character.bloodline.school == character.school
      if character.bloodline else character.caster.id != "sorcerer"
    message: "{{ character.name }}: a sorcerer, and nobody else, takes a bloodline and its school."

  - id: god_fits
    each: character
    require: >-
      character.caster.id not in ["cleric", "saint"]
      or (character.god is not None and character.god.school == character.school)
    message: "{{ character.name }} needs a god, and that god's school."

  - id: dice_assigned
    each: character
    require: >-
      len(character.assigned) <= (character.dice if character.caster.bookish else 0)
      and all(spell in character.spells + character.taught for spell in character.assigned)
    message: "{{ character.name }}: only a wizard assigns dice, from the pool and to known spells."

  - id: dooms_possible
    each: character
    require: >-
      len(character.doomed)
      <= (0 if character.caster.sheltered else len(school_dooms(character.school)))
    message: "{{ character.name }} has more dooms than can befall them."

  - id: scene_is_legal
    each: scene
    require: >-
      is_legal(scene.faces, scene.who.caster, scene.turned, scene.overchannel)
      and len(scene.faces) <= most_dice(scene.who.level, scene.who.dice)
      and scene.spell in scene.who.spells
    message: "{{ scene.who.name }} cannot cast as the worked example says."
