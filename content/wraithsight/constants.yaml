# Each number that both a rule and the book use. Change it here and both follow.
constants:
  # Power
  - {id: least_tap, name: Fewest points from tapping, value: 3}
  - {id: node_reach, name: Inches from which a wraith takes a node, value: 1}
  - {id: spell_rank, name: Rank of a spell, value: 1}
  - {id: failed_spell, name: Most paid for a failed casting roll, value: 2}

  # Summoning
  - {id: summon_range, name: Inches from the seer or a node to a new wraith, value: 3}
  - {id: shielder_range, name: Inches that a Shielder keeps clear, value: 6}
  - {id: avatar_cost, name: Usual cost of an Avatar, value: 10}

  # Sight
  - {id: seer_rank, name: Rank of a seer, value: 10}
  - {id: warlock_rank, name: Rank of a warlock, value: 6}
  - {id: support_rank, name: Rank of a support unit, value: 2}
  - {id: deepest_hiding, name: Inches of soft terrain that hide anything, value: 6}

  # Fighting
  - {id: melee_range, name: Inches within which enemies are engaged, value: 1}
  - {id: cover, name: Guard for cover, value: 2}
  - {id: veil, name: Defence that a seer adds against guns, value: 6}
  - {id: banishing, name: Calibre that a seer adds against wraiths, value: 2}
  - {id: focus_skill, name: Bonus to rolls in focus, value: 1}
  - {id: most_empowered, name: Most points spent on one attack in focus, value: 2}
  - {id: shaken, name: Penalty to hit when Shaken, value: 2}
  - {id: ammunition, name: Ammunition tokens made for one point, value: 2}
  - {id: ammunition_range, name: Inches over which ammunition is handed out, value: 3}

  # Faction tricks
  - {id: trick_range, name: Inches over which a faction's trick works, value: 3}
  - {id: most_requisitioned, name: Most Essence requisitioned in a turn, value: 2}
  - {id: most_friends, name: Most friends counted in a Phalanx, value: 3}

  # Forces and the table
  - {id: standard_points, name: Points in a standard game, value: 100}
  - {id: most_support, name: Most support units in a force, value: 3}
  - {id: table_size, name: Inches along each side of the table, value: 36}
