numbers:
  # Stats
  - {id: lowest_stat, value: 1, text: No stat is lower.}
  - {id: highest_stat, value: 10, text: No stat is higher.}
  - {id: ordinary_stat, value: 4, text: "This, or one more, is ordinary."}

  # The turn
  - {id: turns, value: 8, text: The turns in a quest.}
  - {id: horse_speed, value: 3, text: Inches that a horse adds to a move.}
  - {id: run, value: 2, text: What running multiplies a move by.}
  - {id: near, value: 6, text: Inches within which a model is near another.}

  # Fights
  - {id: fight_die, value: 8, text: "The die for fights, armour and initiative."}
  - {id: charge, value: 1, text: Prowess gained by charging.}
  - {id: helper, value: 2, text: Prowess gained for each friend in the fight.}
  - {id: prone, value: 2, text: Prowess lost while prone.}
  - {id: shield, value: 1, text: Armour that a shield adds.}

  # The suits
  - {id: graze, value: 1, text: Hearts lost when a club does not count.}
  - {id: nerve_passed, value: 1, text: Spades lost on a passed test of nerve.}
  - {id: nerve_failed, value: 4, text: Spades lost on a failed test of nerve.}
  - {id: hearten, value: 2, text: Spades restored by a heartening word.}
  - {id: knight_diamonds, value: 1, text: Further diamonds dealt to a knight.}

  # Jousts and duels
  - {id: challenge, value: 12, text: Inches within which a foe may be challenged.}
  - {id: courses, value: 3, text: The courses in a joust.}
  - {id: duel_passes, value: 3, text: The passes that duellists fight in a turn.}
  - {id: edge, value: 2, text: Prowess gained by the better guard.}
  - {id: refusal, value: 3, text: Spades lost by refusing a challenge or by meddling.}
  - {id: defeat, value: 2, text: "Spades lost by losing a joust, or a duel to first blood."}

  # Warbands
  - {id: shield_worth, value: 2, text: The renown of a shield.}
  - {id: horse_worth, value: 5, text: The renown of a horse.}
  - {id: lore_worth, value: 3, text: The renown of an ability or a spell.}
  - {id: most_abilities, value: 3, text: The most abilities that a character has.}
  - {id: renown, value: 200, text: The renown of a warband for an even match.}
