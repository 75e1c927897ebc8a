"""Sheets of cards: for every deck, for some of a deck's cards, and for an army list."""

from collections.abc import Callable, Sequence
from functools import partial
from textwrap import shorten

from markupsafe import escape

from rulewright.diagnostics import Fault, Outcome, has_errors
from rulewright.emit.html.cards.deck_cards import Card, DeckCards
from rulewright.emit.html.cards.faces import FaceMaker
from rulewright.emit.layout import jobs
from rulewright.emit.layout.card_batches import Batches
from rulewright.emit.layout.over_limit import blaming
from rulewright.emit.layout.print_run import PrintRun, Started
from rulewright.emit.outputs.calibration import start_calibration
from rulewright.emit.pdf.card_positions import CardPositions, arrange
from rulewright.emit.pdf.cut_marks import note_size
from rulewright.emit.present.card_sizes import read_size
from rulewright.emit.present.deck_design import Design
from rulewright.emit.present.units import PAPERS
from rulewright.model.core_kinds import DECK
from rulewright.model.game import Game
from rulewright.model.names import file_stem
from rulewright.model.printing import ArmyList, PrintedDeck

_ADVICE = {
    "fronts": "Print at 100%, on one side.",
    "duplex-long": "Print at 100%, on both sides, flipped on the long edge. Cut from this side.",
    "duplex-short": "Print at 100%, on both sides, flipped on the short edge. Cut from this side.",
    "fold": "Print at 100%, on one side. Fold at the dotted marks, and glue.",
}


def start_decks(run: PrintRun) -> dict[str, Started]:
    """By the path of the file. A deck with no cards has none."""
    maker = FaceMaker(run.game, run.options.low_ink)
    started = {
        f"decks/{file_stem(deck.id)}.pdf": _start(run, partial(deck_pile, maker, deck))
        for deck in run.game.entries_of(DECK)
        if deck.cards
    }
    if run.options.calibration:
        started["calibration.pdf"] = start_calibration(run, maker)
    return started


def deck_sheets(run: PrintRun, deck: PrintedDeck, cards: Sequence[object]) -> Outcome[bytes]:
    """Some of a deck's cards, each as often as it is given. There is no PDF for none."""
    maker = FaceMaker(run.game, run.options.low_ink)
    return _start(run, partial(deck_pile, maker, deck, cards))()


def start_list_cards(run: PrintRun, army: ArmyList) -> Started:
    """A tarot card for each unit, or more, with its rules in full. There is no PDF for none."""

    def pile() -> DeckCards:
        origin = run.game.origins[army.entry]
        size = read_size(getattr(army.entry, "card_size", None) or "tarot", origin.of("card_size"))
        design = Design(army.entry, size, "continue", in_full=True)
        return DeckCards(FaceMaker(run.game, run.options.low_ink), design, army.cards)

    return _start(run, pile)


def deck_cards(game: Game, deck: PrintedDeck, low_ink: bool = False) -> Outcome[list[Card]]:
    """A deck's faces with their digests, copies included. Nothing is laid out."""
    try:
        pile = deck_pile(FaceMaker(game, low_ink), deck)
        return pile.cards(pile.has_backs)
    except Fault as fault:
        return Outcome(None, fault.diagnostics)


def deck_pile(
    maker: FaceMaker, deck: PrintedDeck, cards: Sequence[object] | None = None
) -> DeckCards:
    return DeckCards(maker, Design.of(maker.game, deck), deck.cards if cards is None else cards)


def _start(run: PrintRun, make_pile: Callable[[], DeckCards]) -> Started:
    try:
        pile = make_pile()
        return _DeckSheets(run, pile).finish if pile.values else partial(Outcome, None)
    except Fault as fault:
        return partial(Outcome, None, fault.diagnostics)


class _DeckSheets:
    def __init__(self, run: PrintRun, pile: DeckCards) -> None:
        self.run = run
        self.owner = pile.design.owner
        self.grid = self._grid(pile)
        self.title = f"{run.game.settings.name}: {self.owner.name}"
        self.note = run.workers.submit(pile.maker.style, jobs.write_document, self._note(), cost=2)
        self.batches = Batches(run)
        self.cards = pile.cards(self.grid.layout != "fronts", self.batches.add)
        self.batches.close()

    def finish(self) -> Outcome[bytes]:
        # Imported while the workers are busy, and not before they can start.
        from rulewright.emit.pdf.card_sheets import Sides, place_on_sheets

        run, wait_for = self.run, self.batches.wait_for
        with blaming((f'the sheets of "{self.owner.name}"', run.game.origins[self.owner].span)):
            note = self.note.result()
        found = [*self.cards.diagnostics, *run.diagnostics(note, self.owner)]
        # Each sheet is made up as soon as its cards are laid out.
        sides = (
            Sides(front, next(iter(wait_for(card.back)), None) if card.back else None)
            for card in self.cards.value or ()
            for front in wait_for(card.front)
        )
        pdf, language = None, run.game.settings.language
        if self.cards.value and not has_errors(found):
            pdf = place_on_sheets(sides, self.grid, run.options, note.data, self.title, language)
        found += self.batches.collect()
        return Outcome(None if has_errors(found) else pdf, tuple(found))

    def _grid(self, pile: DeckCards) -> CardPositions:
        options, paper = self.run.options, self.run.paper
        layout = options.layout or ("duplex-long" if pile.has_backs else "fronts")
        grid = arrange(pile.design.size, PAPERS[paper], layout, options.bleed)
        if not grid.capacity:
            how = "beside its back" if layout == "fold" else "with bleed"
            span = self.run.game.origins[self.owner].of("size")
            message = f"a card of this size does not fit {paper.title()} paper {how}"
            raise Fault.at(span, "bad-size", message, "print it another way, or make it smaller")
        return grid

    def _note(self) -> str:
        width, height = note_size(self.grid.paper)
        words = f"{shorten(self.title, 70, placeholder='…')}. {_ADVICE[self.grid.layout]}"
        page = f"@page{{size:{width}pt {height}pt;margin:0}}"
        return f'<style>{page}</style><div class="sheet-note"><span>{escape(words)}</span></div>'
