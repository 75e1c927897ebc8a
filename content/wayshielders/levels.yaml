tables:
  - name: Levels
    row: level
    rows:
      - {roll: 1, aspects: [first active, first passive, second passive], talents: 4, focuses: 2}
      - {roll: 2, boosts: 1, options: 1}
      - {roll: 3, aspects: [second active], talents: 1}
      - {roll: 4, abilities: 1}
      - {roll: 5, aspects: [first passive], options: 1}
      - {roll: 6, defences: 1}
      - {roll: 7, aspects: [third passive], talents: 1}
      - {roll: 8, boosts: 1, options: 1}
      - {roll: 9, aspects: [second passive], focuses: 1}
      - {roll: 10, abilities: 2}
      - {roll: 11, aspects: [first active], options: 1}
      - {roll: 12, defences: 1}
      - {roll: 13, aspects: [third active], talents: 1}
      - {roll: 14, abilities: 1}
      - {roll: 15, aspects: [second active], options: 1}
      - {roll: 16, boosts: 1, focuses: 1}
      - {roll: 17, aspects: [first passive], options: 1}
      - {roll: 18, defences: 1}
      - {roll: 19, aspects: [third passive], talents: 1}
      - {roll: 20, abilities: 2}
