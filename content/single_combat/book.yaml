chapters:
  - name: The challenge
    file: chapters/challenge.md
  - name: The exchange
    file: chapters/exchange.md
  - name: The duel
    id: duel
    file: chapters/duel.md
  - name: A duel at the ford
    id: example
    file: chapters/example.md
  - name: Arms and armour
    id: arms
    file: chapters/arms.md
    entries: weapons
    show: table
    fields: [use, traits, text]
  - name: The charts
    file: chapters/charts.md
    columns: 1
  - name: Heroes, monsters and armies
    id: armies
    file: chapters/armies.md
  - name: Eight fighters
    id: fighters
    text: Each of these has a card. Hand two of them out and you can fight a duel at once.
    entries: fighters
  - name: Who beats whom
    id: matchups
    file: chapters/matchups.md
    columns: 1
  - name: Six open questions
    id: questions
    file: chapters/questions.md
  - name: Credits and house rules
    id: house_rules
    file: chapters/house_rules.md

  - name: A duel at a glance
    file: chapters/reference.md
    book: reference
  - name: Weapon traits
    text: >-
      **Opening:** first exchange hand to hand only. **Two-handed:** no shield while in use.
      **Beats shields:** the target's does not count.
    entries: weapons
    show: table
    fields: [traits]
    book: reference
  - name: Charts
    id: reference_charts
    text: |
      ![[chart:factors]]

      ![[chart:casualties]]
    columns: 1
    new_page: true
    book: reference
