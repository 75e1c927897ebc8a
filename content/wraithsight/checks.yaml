checks:
  # The catalogue
  - id: eight_rank_names
    each: faction
    require: len(faction.ranks) == 8 and len(distinct(faction.ranks)) == 8
    message: >-
      {{ faction.name }} needs eight different rank names, but has {{ join(faction.ranks) }}.

  - id: type_open_to_faction
    each: wraith
    require: wraith.type in wraith.faction.types
    message: >-
      {{ wraith.name }} is a {{ wraith.type.name }}, a type closed to {{ wraith.faction.name }}.

  - id: wraith_affords_abilities
    each: wraith
    require: all((ability.cost or 0) <= wraith.essence for ability in wraith.abilities)
    message: >-
      {{ wraith.name }} has an ability that costs more than its {{ wraith.essence }} Essence.

  - id: mortals_afford_abilities
    require: >-
      all((ability.cost or 0) <= owner.essence
      for owner in seers + warlocks + support_units for ability in owner.abilities)
    message: >-
      An ability costs more Essence than its owner has:
      {{ join([owner.name for owner in seers + warlocks + support_units
      if any((ability.cost or 0) > owner.essence for ability in owner.abilities)]) }}.

  - id: ability_is_applied
    each: ability
    require: is_applied(ability) != (ability.by_hand is not None) or ability not in abilities
    message: "{{ ability.name }} must either change a rule or say `by_hand`, and not both."

  - id: spell_is_applied
    each: spell
    require: is_applied(spell) != (spell.by_hand is not None)
    message: "{{ spell.name }} must either change a rule or say `by_hand`, and not both."

  - id: option_is_applied
    each: option
    require: is_applied(option) != (option.by_hand is not None)
    message: "{{ option.name }} must either change a rule or say `by_hand`, and not both."

  - id: wraith_type_is_applied
    each: wraith_type
    require: is_applied(wraith_type) != (wraith_type.by_hand is not None)
    message: "{{ wraith_type.name }} must either change a rule or say `by_hand`, and not both."

  - id: area_has_template
    each: spell
    require: spell.area is None or any(piece.name == "Area " + str(spell.area) for piece in pieces)
    message: "{{ spell.name }} has Area {{ spell.area }}, and pieces.yaml has no template for that."

  - id: warlock_knows_own_spells
    each: warlock
    require: all(spell.faction == warlock.faction for spell in warlock.spells)
    message: "{{ warlock.name }} knows a spell of another faction."

  - id: repertoire_is_a_choice
    each: seer
    require: >-
      sum(w.faction == seer.faction and w.type.id != "avatar" for w in wraiths) > seer.repertoire
    message: "{{ seer.name }} could learn every lesser wraith of the faction. Add another."

  - id: faction_has_a_force
    text: The checks on forces, below, see to it that the force is legal.
    each: faction
    require: any(force.faction == faction for force in forces)
    message: "{{ faction.name }} has no sample force."

  - id: worked_example_holds
    text: The book computes the example's numbers, but its story needs these outcomes.
    require: >-
      5 + seers["provost_ilse_vane"].willpower > 6 + seers["wick_the_foundling"].willpower
      and 2 + seers["provost_ilse_vane"].skill + focus_skill
      < spells["aether_lance"].difficulty
      and 3 < wraiths["lurcher"].guard - wraiths["orrery"].skill <= 6
      and 4 < wraiths["lurcher"].armour[0].defence - weapons["repeater"].damage.calibre <= 9
    message: The dice in book/example.md no longer give the outcomes that it tells of.

  # Balance
  - id: no_model_outclassed
    text: Types and abilities are left out, so each model must earn its place on numbers alone.
    for:
      faction: factions
      kind: "[wraiths, seers, warlocks, support_units]"
      peers: "[[one for one in kind if one.faction == faction]]"
      model: peers
    let:
      betters: >-
        [rival for rival in peers if rival != model
        and all(theirs >= ours for theirs, ours in zip(rival.merits, model.merits))]
    require: not betters
    message: >-
      {{ model.name }} is never worth taking: {{ join(betters) }} costs no more, and matches or beats
      it in speed, sight, skill, guard, weapons, armour and extra wounds.

  - id: weapon_can_hurt
    each: weapon
    require: any(mean(wounds(weapon.damage, w.armour, weapon.shots)) >= 1 for w in wraiths)
    message: >-
      {{ weapon.name }} averages under one wound on every wraith, even when every shot hits.

  - id: scouts_see_and_shoot
    each: wraith
    require: >-
      wraith.type.id != "scout"
      or wraith.sight >= 24 and any(weapon.use == "gun" for weapon in wraith.weapons)
    message: "{{ wraith.name }} is a Scout, so it needs a gun and a Sight of 24 or more."

  - id: guns_barely_trouble_seers
    text: Each gun at its best, which is in focus, fully empowered and with its bearer's abilities.
    each: wraith
    let:
      guns: "[weapon for weapon in wraith.weapons if weapon.use == 'gun']"
      seer: "min(seers, key=lambda one: one.guard)"
      harm: >-
        sum(mean(strike(focused(primed(staged([wraith], [seer], 6)), 0), 0, 1, gun,
        empower=most_empowered).wounds) for gun in guns)
    require: harm < 5/4
    message: "{{ wraith.name }} averages {{ round(harm, 1) }} wounds a turn through a seer's Veil."

  - id: great_wraiths_trouble_seers
    each: wraith
    require: >-
      wraith.rank < great_rank
      or all(mean(wounds(weapon.damage, armour, weapon.shots)) >= 2
      for weapon in wraith.weapons if weapon.use == "melee"
      for armour in distinct([seer.armour for seer in seers]))
    message: "{{ wraith.name }} has a melee weapon that averages under two wounds on a seer."

  - id: spells_trouble_seers
    each: spell
    require: >-
      spell.damage is None
      or all(mean(wounds(spell.damage, armour)) >= 1
      for armour in distinct([seer.armour for seer in seers]))
    message: "{{ spell.name }} averages under one wound on a seer."

  # Forces. These also judge a player's own list.
  - id: wraiths_are_the_games_own
    text: A player may write a wraith, but nothing prices it, so the list says that it has one.
    each: force
    severity: warning
    for: {wraith: force.repertoire}
    require: wraith in wraiths
    message: >-
      {{ wraith.name }} is home-made. Show it to your opponent, and play it only if they agree.

  - id: repertoire_fits_grade
    each: force
    require: len(force.repertoire) <= force.seer.repertoire
    message: >-
      {{ force.name }} has {{ len(force.repertoire) }} wraiths in its repertoire, but
      {{ force.seer.name }} can learn only {{ force.seer.repertoire }}.

  - id: repertoire_fits_faction
    each: force
    require: all(wraith.faction == force.seer.faction for wraith in force.repertoire)
    message: >-
      {{ force.seer.name }} cannot summon
      {{ join([w for w in force.repertoire if w.faction != force.seer.faction], last=" or ") }}.

  - id: repertoire_has_no_repeats
    each: force
    require: len(distinct(force.repertoire)) == len(force.repertoire)
    message: >-
      {{ force.name }} lists a wraith twice. Once is enough to summon it any number of times.

  - id: repertoire_within_reach
    each: force
    require: all(wraith.cost <= capacity(force.seer.skill) for wraith in force.repertoire)
    message: >-
      {{ force.seer.name }} holds at most {{ capacity(force.seer.skill) }} magic points, too few for
      {{ max(force.repertoire, key=lambda w: w.cost).name }}.

  - id: force_fits_points
    each: force
    require: force.points <= force.limit
    message: >-
      {{ force.name }} costs {{ force.points }} points, over its limit of {{ force.limit }}.

  - id: force_of_one_faction
    each: force
    require: all(m.faction == force.faction for m in [force.seer] + force.warlocks + force.support)
    message: >-
      {{ force.name }} has a seer, warlock or support unit from outside {{ force.faction.name }}.

  - id: options_fit_grade
    each: force
    require: len(distinct(force.options)) == len(force.options) <= force.seer.grade.options
    message: >-
      The options of {{ force.name }} must all differ, and number no more than
      {{ force.seer.grade.options }}.

  - id: followers_within_limits
    each: force
    require: >-
      len(distinct(force.warlocks)) == len(force.warlocks)
      and len(force.support) <= most_support
    message: >-
      {{ force.name }} may have each warlock once, and up to {{ most_support }}
      support units.
