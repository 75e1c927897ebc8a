keywords:
  - {name: Shallow, takes: 1, effects: "Crosses **reeds** freely."}
options:
  - {name: Sweeps, cost: 1.5, only: boats}
weapons:
  - {name: Pole, reach: 1, damage: d4, keywords: [Blunt]}
  - {name: Swivel Gun, reach: 12, damage: 2d6+1}
units:
  - name: Punt
    cost: 4  # cheap on purpose
    size: small
    most: Ambushes
    weapons: [pole]
    keywords: [shallow]
  - name: Gun Barge
    cost: 15
    size: large
    hull: 6
    weapons: [swivel_gun, pole]
    text: >-
      Slow, but its [[weapon:swivel_gun]] sinks a punt
      {{ percent(chance(sinks(weapons["swivel_gun"], units["punt"]))) }} of the time.
armies:
  - name: Marsh Patrol
    limit: 30
    squads: [{unit: punt, models: 3, options: [sweeps]}, {unit: gun_barge}]
decks:
  - {name: Boats, cards: units}
