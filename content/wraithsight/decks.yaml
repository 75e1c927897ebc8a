decks:
  - id: arcanum
    name: Arcanum
    cards: >-
      [factions["arcanum"]]
      + [card for card in seers + warlocks + support_units + wraiths + spells
      if card.faction.id == "arcanum"]
    back: {image: art/back_arcanum.svg}
  - id: night_walkers
    name: Night Walkers
    cards: >-
      [factions["night_walkers"]]
      + [card for card in seers + warlocks + support_units + wraiths + spells
      if card.faction.id == "night_walkers"]
    back: {image: art/back_night_walkers.svg}
  - id: aegypteans
    name: Aegypteans
    cards: >-
      [factions["aegypteans"]]
      + [card for card in seers + warlocks + support_units + wraiths + spells
      if card.faction.id == "aegypteans"]
    back: {image: art/back_aegypteans.svg}
  - id: elves
    name: Elves
    cards: >-
      [factions["elves"]]
      + [card for card in seers + warlocks + support_units + wraiths + spells
      if card.faction.id == "elves"]
    back: {image: art/back_elves.svg}
  - id: thalassi
    name: Thalassi
    cards: >-
      [factions["thalassi"]]
      + [card for card in seers + warlocks + support_units + wraiths + spells
      if card.faction.id == "thalassi"]
    back: {image: art/back_thalassi.svg}
  - id: affinities_and_options
    name: Affinities and options
    cards: affinities + options
    size: mini
    back: {text: Wraithsight}
