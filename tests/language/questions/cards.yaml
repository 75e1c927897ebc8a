playing_cards:
  - {id: cups_1, suit: cups, rank: 1}
  - {id: cups_2, suit: cups, rank: 2}
  - {id: cups_3, suit: cups, rank: 3}
  - {id: cups_4, suit: cups, rank: 4}
  - {id: cups_5, suit: cups, rank: 5}
  - {id: cups_6, suit: cups, rank: 6}
  - {id: cups_7, suit: cups, rank: 7}
  - {id: cups_8, suit: cups, rank: 8}
  - {id: cups_9, suit: cups, rank: 9}
  - {id: cups_10, suit: cups, rank: 10}
  - {id: cups_11, suit: cups, rank: 11}
  - {id: cups_12, suit: cups, rank: 12}
  - {id: cups_13, suit: cups, rank: 13}
  - {id: cups_14, suit: cups, rank: 14}
  - {id: cups_15, suit: cups, rank: 15}
  - {id: coins_1, suit: coins, rank: 1}
  - {id: coins_2, suit: coins, rank: 2}
  - {id: coins_3, suit: coins, rank: 3}
  - {id: coins_4, suit: coins, rank: 4}
  - {id: coins_5, suit: coins, rank: 5}
  - {id: coins_6, suit: coins, rank: 6}
  - {id: coins_7, suit: coins, rank: 7}
  - {id: coins_8, suit: coins, rank: 8}
  - {id: coins_9, suit: coins, rank: 9}
  - {id: coins_10, suit: coins, rank: 10}
  - {id: coins_11, suit: coins, rank: 11}
  - {id: coins_12, suit: coins, rank: 12}
  - {id: coins_13, suit: coins, rank: 13}
  - {id: coins_14, suit: coins, rank: 14}
  - {id: coins_15, suit: coins, rank: 15}
  - {id: swords_1, suit: swords, rank: 1}
  - {id: swords_2, suit: swords, rank: 2}
  - {id: swords_3, suit: swords, rank: 3}
  - {id: swords_4, suit: swords, rank: 4}
  - {id: swords_5, suit: swords, rank: 5}
  - {id: swords_6, suit: swords, rank: 6}
  - {id: swords_7, suit: swords, rank: 7}
  - {id: swords_8, suit: swords, rank: 8}
  - {id: swords_9, suit: swords, rank: 9}
  - {id: swords_10, suit: swords, rank: 10}
  - {id: swords_11, suit: swords, rank: 11}
  - {id: swords_12, suit: swords, rank: 12}
  - {id: swords_13, suit: swords, rank: 13}
  - {id: swords_14, suit: swords, rank: 14}
  - {id: swords_15, suit: swords, rank: 15}
  - {id: wands_1, suit: wands, rank: 1}
  - {id: wands_2, suit: wands, rank: 2}
  - {id: wands_3, suit: wands, rank: 3}
  - {id: wands_4, suit: wands, rank: 4}
  - {id: wands_5, suit: wands, rank: 5}
  - {id: wands_6, suit: wands, rank: 6}
  - {id: wands_7, suit: wands, rank: 7}
  - {id: wands_8, suit: wands, rank: 8}
  - {id: wands_9, suit: wands, rank: 9}
  - {id: wands_10, suit: wands, rank: 10}
  - {id: wands_11, suit: wands, rank: 11}
  - {id: wands_12, suit: wands, rank: 12}
  - {id: wands_13, suit: wands, rank: 13}
  - {id: wands_14, suit: wands, rank: 14}
  - {id: wands_15, suit: wands, rank: 15}

decks:
  - {id: pack, cards: playing_cards}

rules:
  - id: suits_in_one_line
    result: len(distinct([card.suit for card in draw(decks["pack"], 7)]))

  - id: suits_one_by_one
    let:
      hand: draw(decks["pack"], 7)
    result: >-
      sum(any(card.suit == suit for card in hand) for suit in ["cups", "coins", "swords", "wands"])

  - id: deal
    inputs: {size: {type: int, minimum: 1}}
    result: draw(playing_cards, size)
  - id: suits_of
    inputs: {hand: "list[PlayingCard]"}
    let:
      held: "[card.suit for card in hand]"
    result: sum(suit in held for suit in distinct(card.suit for card in playing_cards))
  - id: suits_by_rules
    result: suits_of(deal(7))
