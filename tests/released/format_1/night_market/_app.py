from random import Random

import night_market as game

deck = game.DECKS["market"]
assert [card.id for card in deck.draw(3, rng=Random(4))] == ["lantern", "lantern", "lantern"]
assert (len(deck.cards), game.CARDS["moon_a"].rank) == (6, "A")
assert (game.PIECES["tea_cup"].shape, game.SYMBOLS["crane"].code) == ("cracked", 7)
assert (game.SHEETS.ids, game.CHANGES.ids) == (("street_song",), ("small_coins",))
