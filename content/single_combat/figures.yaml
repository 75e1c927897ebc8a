figures:
  - name: Random factor hand to hand
    id: melee_dice
    for:
      factor: range(-4, 5)
    value:
      Disciplined: chance(melee_factor(True) == factor)
      Enthusiastic: chance(melee_factor(False) == factor)
    show: bars

  - name: Random factor for missiles
    id: missile_dice
    for:
      factor: range(-1, 2)
    value:
      Disciplined: chance(missile_factor(True) == factor)
      Enthusiastic: chance(missile_factor(False) == factor)

  - name: The duel in numbers
    id: worked_duel
    for:
      exchange: strokes
    value:
      Base: exchange.base
      Random: exchange.random
      Final: exchange.final
      Casualties: exchange.casualties

  - name: Each fighter's chance against every other
    id: matchups
    text: The chance that the fighter on the left wins a duel to the finish.
    for:
      fighter: fighters
      opponent: fighters
    value: chance(winner(duel(fighter, opponent)) == "first")

  - name: With their backs to the wall
    id: cornered
    text: The same, with no missiles and no giving ground.
    for:
      fighter: fighters
      opponent: fighters
    value: chance(winner(duel(fighter, opponent, bouts["backs_to_the_wall"])) == "first")

  - name: A hero's arrow at a hero
    id: unanswered
    for:
      target: armours
    value:
      Killed, against 0: chance(lone_shot(target, 0) == "kill")
      Killed, against Defence: chance(lone_shot(target, defence(constants["hero_level"].value)) == "kill")
      Wounded, against Defence: chance(lone_shot(target, defence(constants["hero_level"].value)) == "wound")

  - name: "Hrolf and Teodric: still fighting"
    id: duel_length
    for:
      exchanges: range(1, bouts["to_the_finish"].exchanges + 1)
    value:
      First blood: >-
        chance(winner(repeat(play, challenge(fighters["hrolf"], fighters["teodric"],
        bouts["first_blood"]), exchanges)) == "neither")
      Backs to the wall: >-
        chance(winner(repeat(play, challenge(fighters["hrolf"], fighters["teodric"],
        bouts["backs_to_the_wall"]), exchanges)) == "neither")
      To the finish: >-
        chance(winner(repeat(play, challenge(fighters["hrolf"], fighters["teodric"]),
        exchanges)) == "neither")

  - name: What an edge is worth
    id: edges
    for:
      edge: range(-3, 4)
    value:
      Kill: chance(even_blow(edge) == "kill")
      Wound: chance(even_blow(edge) == "wound")
      Neither: chance(even_blow(edge) == "none")

  - name: Bearing a second wound
    id: physique
    for:
      physique: range(1, 6)
    value:
      Fights on: chance(bears_wound(physique))
      Beaten: chance(not bears_wound(physique))

  - name: A general of Physique 3, in one turn
    id: generals_risk
    for:
      casualties per figure: >-
        [1, 2, 3, 5]
    value:
      Killed at the rear: chance(generals_fate(casualties_per_figure, 1, 3) == "kill")
      Killed in front: chance(generals_fate(casualties_per_figure, 1, 3, front_rank=True) == "kill")

  - name: Equals, with the chart and without
    id: chartless
    for:
      figures: range(1, 6)
    value:
      Kill, chart: chance(even_blow(0, figures, figures) == "kill")
      Kill, no chart: chance(even_blow(0, figures, figures, chartless=True) == "kill")
      Wound, chart: chance(even_blow(0, figures, figures) == "wound")
      Wound, no chart: chance(even_blow(0, figures, figures, chartless=True) == "wound")

  - name: Class limits
    for:
      class: grades
    value:
      Standing: class_.standing
      Lowest: signed(class_.lowest)
      Highest: signed(class_.highest)

  - name: Modifiers
    for:
      modifier: modifiers
    value:
      Factor: signed(modifier.value)
      Applies: modifier.applies

  - name: Creatures
    for:
      size: sizes
    value:
      Figures: size.figures
      Such as: size.examples

  - name: Levels
    for:
      level: charts["casualties"].columns
    value:
      Figures: level
      Defence: defence(level)
      Weight: weight(level)
      Morale: signed(morale_bonus(level))

  - name: Bouts
    for:
      bout: bouts
    value:
      Missiles: bout.missiles
      Give ground: bout.give_ground
      Any wound ends it: bout.first_blood
      Limit: bout.exchanges

  - name: The chance to draw blood in one exchange
    id: level_gap
    for:
      your level: range(1, 7)
      their level: range(1, 7)
    value: chance(even_blow(0, your_level, their_level) != "none")
