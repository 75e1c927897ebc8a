# What any seer may choose from. The seers themselves are in factions/.
grades:
  - {name: Acolyte, options: 2}
  - {name: Priest, repertoire: 7, options: 2}
  - {name: High Seer, repertoire: 8, options: 3}

affinities:
  - name: Fire
    image: art/seers/fire.svg
    seer:
      name: Kindling
      text: The seer's spells that have Damage gain {{ ability.amount }} Calibre.
      amount: 1
      effects: [{when: blasting, add: {calibre: ability.amount}}]
    focus:
      name: Pyre
      text: >-
        Once a turn, when the model in focus destroys an enemy with a weapon, gain
        {{ ability.amount }} magic point.
      limit: turn
      amount: 1
      effects:
        - when: has_struck
          if: killed
          set:
            after: gained(paid(after, who, ability), model.side, ability.amount)
    flavour: Whatever burns was only ever fuel.

  - name: Water
    image: art/seers/water.svg
    seer:
      name: Wellspring
      text: Once a turn, the seer may pay a magic point to regain {{ ability.amount }} Essence.
      aim: self
      allows: user.is_hurt and battle.sides[user.side].points > 0
      amount: 1
      does: healed(gained(battle, user.side, -1), user.number, ability.amount)
    focus:
      name: Slip
      text: >-
        The model in focus may break away without losing its action, and Warriors do not attack it.
      effects: [{when: choosing, set: {breaks_freely: true}}]
    flavour: Give way, go round, come back.

  - name: Air
    image: art/seers/air.svg
    seer:
      name: Far Cry
      text: The seer's spells have {{ ability.amount }}″ more Range.
      amount: 3
      effects: [{when: reaching, add: {reach: ability.amount}}]
    focus:
      name: Updraught
      text: The model in focus has {{ ability.amount }} more Speed and is Flying.
      amount: 2
      effects:
        - {when: pacing, add: {speed: ability.amount}}
        - {when: choosing, set: {flies: true}}
    flavour: Distance is a habit of people who walk.

  - name: Earth
    image: art/seers/earth.svg
    seer:
      name: Bedrock
      text: The seer wins tied roll-offs for nodes and cannot be pushed.
      effects:
        - {when: claiming, set: {wins_ties: true}}
        - {when: choosing, set: {can_be_pushed: false}}
    focus:
      name: Standing Stone
      text: >-
        The model in focus has {{ ability.amount }} more Defence while it is within
        {{ ability.range }}″ of a node you control.
      range: 3
      amount: 2
      effects:
        - when: defending
          if: near_own_node(battle, model, model.side, ability.range)
          add: {defence: ability.amount}
    flavour: The nodes were in the ground before anyone had a name for them.

options:
  - name: Charged Reliquary
    image: art/seers/charged_reliquary.svg
    points: 6
    text: The seer starts with {{ plural(option.amount, "more magic point") }}.
    amount: 1
    effects: [{when: setting_up, add: {points: option.amount}}]

  - name: Scrying Glass
    image: art/seers/scrying_glass.svg
    points: 4
    text: >-
      The seer has {{ option.amount }} more Sight and sees through soft terrain as if it were not
      there.
    amount: 6
    effects:
      - {when: looking, add: {sight: option.amount}}
      - {when: looking, set: {soft: 0}}

  - name: Bandolier
    image: art/seers/bandolier.svg
    points: 3
    text: Each of your support units starts with {{ plural(option.amount, "ammunition token") }}.
    aura: friend
    allows: target.is_support
    amount: 2
    effects: [{when: setting_up, add: {tokens: option.amount}}]

  - name: Iron Crown
    image: art/seers/iron_crown.svg
    points: 4
    text: The seer has {{ option.amount }} more Willpower.
    amount: 2
    effects: [{when: claiming, add: {willpower: option.amount}}]

  - name: Second Thought
    image: art/seers/second_thought.svg
    points: 5
    text: Once a game, shift your focus again at the end of any friendly model's activation.
    aim: side
    limit: game
    does: focused(battle, target.number)

  - name: Warding Knot
    image: art/seers/warding_knot.svg
    points: 5
    text: Once a game, make an enemy reroll a casting roll that passed.
    aura: enemy
    limit: game
    effects: [{when: casting, if: first, add: {rerolls: option}}]
