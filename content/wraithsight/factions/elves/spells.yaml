spells:
  - name: Elf-Shot
    image: art/elves/elf_shot.svg
    faction: elves
    extra: 1
    difficulty: 11
    range: 18
    damage: 8/2
    target: One enemy
    text: A target that takes a wound is Slowed.
    aim: enemy
    does: >-
      battle if battle.models[target.number].essence + battle.models[target.number].resilience
      == target.essence + target.resilience
      else afflicted(battle, target.number, [conditions["slowed"]])
    flavour: A stitch in the side, for life.

  - name: Briar Snare
    image: art/elves/briar_snare.svg
    faction: elves
    extra: 1
    difficulty: 10
    range: 12
    area: 2
    target: Every enemy in the area
    text: >-
      Each target takes {{ plural(spell.amount, "wound") }} the first time that it moves or is
      pushed before your next turn.
    aim: enemy
    amount: 1
    lasts: tap
    effects:
      - when: has_moved
        set:
          after: hurt(unmarked(after, who, [spell]), who, spell.amount)
    flavour: Stand still and it only tickles.

  - name: Old Straight Track
    image: art/elves/old_straight_track.svg
    faction: elves
    extra: 2
    difficulty: 11
    range: 10
    target: One friendly model
    text: >-
      The target must be within {{ spell.spread }}″ of a node you control. Place it, unengaged,
      within {{ spell.spread }}″ of another that you control.
    aim: side
    allows: near_own_node(battle, target, user.side, spell.spread)
    spread: 3
    by_hand: position
    flavour: All the barrows have one back door.

  - name: Green Mending
    image: art/elves/green_mending.svg
    faction: elves
    extra: 0
    difficulty: 9
    range: 8
    target: One friendly mortal
    text: The target regains {{ spell.amount }} Essence and is no longer Shaken or Slowed.
    aim: side
    allows: not target.is_wraith
    amount: 1
    does: >-
      healed(unmarked(battle, target.number, [conditions["shaken"], conditions["slowed"]]),
      target.number, spell.amount)
    flavour: Moss on the wound.

  - name: Glamour
    image: art/elves/glamour.svg
    faction: elves
    extra: 1
    difficulty: 10
    range: 12
    target: One friendly model
    text: >-
      Until your next turn the target counts as rank {{ spell.amount }} when anyone tries to see
      it.
    aim: side
    lasts: tap
    amount: 2
    effects: [{when: looked_at, set: {rank: spell.amount}}]
    flavour: Only a thistle, after all.

  - name: Sudden Wood
    image: art/elves/sudden_wood.svg
    faction: elves
    extra: 1
    difficulty: 10
    range: 14
    target: A point clear of models
    text: >-
      Place a patch of soft terrain {{ 2 * (spell.zone or 0) }}″ across. It stays until you cast
      this again.
    aim: any
    zone: 2
    by_hand: making
    flavour: It has always been there, since just now.
