rules:
  - id: price
    name: A fighter's points
    text: The price of figures, class, Physique, armour, weapons, command and feats.
    inputs:
      fighter: Fighter
    let:
      extra: max(0, fighter.figures - marksman_figures)
    result: >-
      charts["figure_prices"]["Points", fighter.figures] + fighter.class_.cost
      + charts["physique_prices"]["Points", fighter.physique] + fighter.armour.cost
      + fighter.weapon.cost + (fighter.missile.cost + extra if fighter.missile else 0)
      + (shield_cost if fighter.shield else 0)
      + (general_cost if fighter.general else 0)
      + sum(feat.cost for feat in fighter.feats)
    examples:
      - price(novice()) == 29 + 2 + 3 + 8 + 5 + 6
      - novice().replace(level=6, missile=weapons["bow"]).points == 49 + 2 + 3 + 8 + 5 + 6 + 1 + 2

  - id: feats_allowed
    name: How many feats
    text: The most feats that a fighter of so many figures may know.
    inputs:
      figures: int
    result: figures // figures_per_feat
    examples:
      - >-
        [feats_allowed(n) for n in range(1, 5)] == [0, 1, 1, 2]

  - id: glory_won
    name: Glory
    text: What a win is worth, by how the loser's points compare with the winner's.
    inputs:
      victor: Fighter
      loser: Fighter
    let:
      gap: loser.points - victor.points
    result: 0 if gap < -fair_gap else fair_glory if gap <= fair_gap else upset_glory
    examples:
      - glory_won(fighters["hrolf"], fighters["dragon"]) == 2
      - (glory_won(novice(), fighters["dragon"]), glory_won(fighters["dragon"], novice())) == (4, 0)

  - id: advance
    name: Gaining a level
    text: A character who has as much glory as their next level spends it, and gains that level.
    inputs:
      fighter: Fighter
      glory: {type: int, minimum: 0}
    let:
      next: (fighter.level or 0) + 1
      rises: fighter.level is not None and next <= min(glory, max(charts["casualties"].columns))
    result:
      fighter: fighter.replace(level=next, purse=None) if rises else fighter
      glory: glory - next if rises else glory
    examples:
      - (advance(novice(), 5).fighter.figures, advance(novice(), 5).glory) == (4, 1)
      - advance(novice(), 3).fighter == novice()
      - advance(fighters["dragon"], 9).glory == 9
