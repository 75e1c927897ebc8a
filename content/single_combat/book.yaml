chapters:
  - name: Your first duel
    id: first_duel
    file: chapters/first_duel.md
  - name: In the box
    id: box
    file: chapters/box.md
    entries: decks + pieces
    show: faces
    columns: 1
    new_page: true
  - name: The exchange
    file: chapters/exchange.md
    new_page: true
  - name: The duel
    id: duel
    file: chapters/duel.md
  - name: A duel at the ford
    id: example
    file: chapters/example.md
  - name: Making a fighter
    id: making
    file: chapters/making.md
    entries: feats
    show: table
    fields: [cost, text]
  - name: Armour
    text: Your armour is the column that your opponent reads on [[chart:factors]]. Cards show it by its sign.
    entries: armours
    new_page: true
  - name: Weapons
    id: arms
    text: |
      Your weapon is the row that you read. You never take a modifier that it ignores, and only
      a creature fights with fangs and claws. These are the traits:

      ![[keyword:opening]]

      ![[keyword:two_handed]]

      ![[keyword:beats_shields]]
    entries: weapons
    show: table
    fields: [cost, use, keywords, ignores, only_for]
    columns: 1
  - name: The charts
    file: chapters/charts.md
    columns: 1
    new_page: true
  - name: Monsters, parties and armies
    id: armies
    file: chapters/armies.md
  - name: The champions
    id: fighters
    entries: champions()
    new_page: true
  - name: Two monsters
    new_page: true
    entries: >-
      [fighter for fighter in fighters if fighter not in champions()]
  - name: "Appendix: the odds"
    id: odds
    file: chapters/odds.md
  - name: Credits and house rules
    id: house_rules
    file: chapters/house_rules.md

  - name: A duel at a glance
    file: chapters/reference.md
    book: reference
  - name: Weapon traits
    id: reference_traits
    entries: keywords
    book: reference
  - name: Charts
    id: reference_charts
    text: |
      ![[chart:factors]]

      ![[chart:casualties]]
    columns: 1
    new_page: true
    book: reference
