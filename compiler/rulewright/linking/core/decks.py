"""Decks, whose cards are chosen by an expression and repeated by their counts."""

from typing import Any

from rulewright import limits
from rulewright.diagnostics import Fault, Snippet
from rulewright.kinds.entries import TypedEntry
from rulewright.kinds.typed import TypedRecord
from rulewright.language import Holds
from rulewright.linking.core.base import ComputeField, KindFields, Linking
from rulewright.linking.core.list_expressions import compile_list, printable
from rulewright.model.types import ListOf, Type
from rulewright.runtime.entries import Entry


class DeckFields(KindFields):
    def __init__(self, linker: Linking) -> None:
        super().__init__(linker)
        self._being_typed: set[Entry] = set()

    def computed(self) -> dict[str, ComputeField]:
        return {"cards": self._cards}

    def type_arguments(self, entry: Any, typed: TypedEntry) -> tuple[Type, ...]:
        source: Snippet = typed.record.get("cards")
        if entry in self._being_typed:
            message = f'the cards of deck "{entry.id}" depend on themselves'
            raise Fault.at(source.span, "circular", message)
        self._being_typed.add(entry)
        try:
            cards = compile_list(self.linker, source, {}, records=True).type
        finally:
            self._being_typed.discard(entry)
        assert isinstance(cards, ListOf)
        return (cards.item,)

    def _cards(self, deck: Entry, record: TypedRecord) -> object:
        source: Snippet = record.get("cards")
        copies: list[tuple[object, int]] = []
        expression = compile_list(self.linker, source, {}, records=True)
        for part, holds in self.linker.evaluator.card_lists(expression):
            cards = printable(part.value({}, self.linker.about(deck)), source)
            copies += ((card, _copies(card, holds, source)) for card in cards)
        if (total := sum(count for _, count in copies)) > limits.DECK_CARDS:
            message = f"this deck has {total:,} cards, and the limit is {limits.DECK_CARDS:,}"
            raise Fault.at(source.span, "limit", message)
        return tuple(card for card, count in copies for _ in range(count))


def _copies(card: object, holds: Holds, source: Snippet) -> int:
    if not isinstance(card, Entry) or holds == Holds.COPIES:
        return 1
    if holds == Holds.EITHER and card.count > 1:
        message = (
            f'"{card.name}" has a count of {card.count}, and may be copied twice over here:'
            " another deck's cards hold their copies already"
        )
        hint = "join that deck's cards to the others with +, or take each once with distinct()"
        raise Fault.at(source.span, "bad-deck", message, hint)
    return card.count
