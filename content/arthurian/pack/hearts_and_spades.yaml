cards:
  - name: Hale
    suit: hearts
    rank: [7, 8, 9, 10, J, Q, K]
    text: &blood "**Blood: {{ card.left }}.** When the last heart goes, you die."
    flavour: It is nothing. I have had worse from brambles.

  - name: Pale
    suit: hearts
    rank: [4, 5, 6]
    penalties: [speed -1, strength -1]
    text: *blood
    flavour: The grass behind him was red for a bowshot.

  - name: Fainting
    suit: hearts
    rank: [A, 2, 3]
    penalties: [speed -2, strength -2, prowess -2]
    text: *blood
    flavour: Is that a barge, out on the water?

  - name: Resolute
    suit: spades
    rank: [7, 8, 9, 10, J, Q, K]
    text: &will "**Will: {{ card.left }}.** When the last spade goes, you yield."
    flavour: I said that I would go, and I am going.

  - name: Shaken
    suit: spades
    rank: [4, 5, 6]
    penalties: [accuracy -1, charm -1]
    text: *will
    flavour: The trees were not so close before.

  - name: Despairing
    suit: spades
    rank: [A, 2, 3]
    penalties: [accuracy -2, charm -2, prowess -1]
    text: *will
    flavour: No one will ever know what became of us.
