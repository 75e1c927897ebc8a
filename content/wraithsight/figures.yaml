figures:
  - id: mean_wounds
    name: Mean wounds when every shot hits
    text: >-
      Each column is an armour. The last is a seer's behind the Veil, which only guns meet.
      Ordinary weapons need ammunition to do any of this to a wraith.
    for:
      weapon: weapons
      armour: >-
        sorted(distinct([model.armour for model in wraiths + seers + warlocks + support_units]),
        key=lambda layers: layers[0].defence * 100 + layers[0].integrity)
        + [veiled(seers["tobias_quill"].armour)]
    value: >-
      mean(min(veil_wounds, wounds(weapon.damage, armour, weapon.shots)))
      if armour == veiled(seers["tobias_quill"].armour)
      else mean(wounds(weapon.damage, armour, weapon.shots))

  - id: rank_names
    name: The ranks, by faction
    text: Each faction has its own names for the ranks. The names change no rule.
    for:
      rank: range(1, 9)
      faction: factions
    value: rank_name(faction, rank)

  - id: bursts
    name: Dice for several hits
    for:
      firepower: range(2, 5)
      hits: range(1, 5)
    value: burst_firepower(firepower, hits)

  - id: repertoires
    name: Size of the repertoire
    for:
      faction: factions
      grade: grades
    value: grade.repertoire or faction.acolyte_repertoire
