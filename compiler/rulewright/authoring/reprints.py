"""Sheets of only the cards that an older print lacks."""

from collections import Counter

from rulewright.checks.allow import silence
from rulewright.diagnostics import Diagnostic, Outcome, has_errors
from rulewright.emit.html.cards.deck_cards import Card
from rulewright.emit.layout.print_run import PrintRun
from rulewright.emit.outputs.decks import deck_cards, deck_sheets
from rulewright.model.core_kinds import DECK
from rulewright.model.game import Game


def reprints(old: Game | None, run: PrintRun) -> Outcome[dict[str, tuple[int, bytes]]]:
    """For each deck with any, by id: how many cards are new or look different, and their PDF."""
    new = run.game
    sheets, found = {}, list[Diagnostic]()
    old_decks = {deck.id: deck for deck in old.entries_of(DECK)} if old else {}
    for deck in new.entries_of(DECK):
        earlier = (
            deck_cards(old, old_decks[deck.id]).value if old and deck.id in old_decks else None
        )
        in_hand = Counter(map(_look, earlier or ()))
        now = deck_cards(new, deck)
        found += now.diagnostics
        lacking = []
        for card in now.value or ():
            in_hand[_look(card)] -= 1
            if in_hand[_look(card)] < 0:
                lacking.append(card.value)
        printed = deck_sheets(run, deck, lacking)
        found += printed.diagnostics
        if printed.value:
            sheets[deck.id] = len(lacking), printed.value
    return Outcome(None if has_errors(found) else sheets, tuple(silence(new, dict.fromkeys(found))))


def _look(card: Card) -> tuple[str, str | None]:
    return card.front.digest, card.back.digest if card.back else None
