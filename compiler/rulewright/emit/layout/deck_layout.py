"""Laying out both sides of every card in a deck, for its sheets or for its pictures."""

from collections.abc import Iterator
from typing import NamedTuple

from rulewright.diagnostics import Diagnostic
from rulewright.emit.html.cards.deck_cards import Card, DeckCards
from rulewright.emit.layout.card_batches import Batches, CardSide


class LaidOutCard(NamedTuple):
    card: Card
    fronts: list[CardSide]
    """More than one if its text continues, and none if it could not be laid out."""
    back: CardSide | None


class DeckLayout:
    """Making one starts the layout. `fronts` and `backs` may be the same."""

    def __init__(self, deck: DeckCards, with_backs: bool, fronts: Batches, backs: Batches) -> None:
        self._fronts, self._backs = fronts, backs
        self.cards = deck.cards(with_backs, self._add)
        fronts.close()
        backs.close()

    def __iter__(self) -> Iterator[LaidOutCard]:
        """Gives each copy of each card, as soon as it is laid out."""
        for card in self.cards.value or ():
            fronts = self._fronts.wait_for(card.front)
            backs = self._backs.wait_for(card.back) if card.back else []
            yield LaidOutCard(card, fronts, backs[0] if backs else None)

    def faults(self) -> list[Diagnostic]:
        """Waits for every card."""
        found = [*self.cards.diagnostics, *self._fronts.faults()]
        return found if self._backs is self._fronts else found + self._backs.faults()

    def _add(self, card: Card) -> None:
        self._fronts.add(card.front)
        if card.back:
            self._backs.add(card.back)
