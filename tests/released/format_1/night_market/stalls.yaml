_plain: &plain {design: Paper, rarity: 1}

cards:
  - <<: *plain
    name: Lantern
    count: 3
    keywords: [Light]
    text: "Pay 2 :coin: or {R}. Deal 2d6*10."
  - name: Noodles
    rarity: 3
    text: |
      Choose one:

      - Draw a card.
      - Take a [[piece:tea_cup]].
  - {name: Moon, suit: hearts, rank: [A, 2]}
pieces:
  - {name: Tea Cup, shape: cracked, size: 2}
symbols:
  - {name: Crane, code: 7}
sheets:
  - {name: Street Song, key: D minor}
changes:
  - {name: Small Coins, removes: 2}
decks:
  - {name: Market, cards: cards, size: bridge, back: Market}
  - {name: Oddments, cards: pieces + symbols + sheets + changes, size: mini}
