"""Sheets of cards: for every deck, for some of a deck's cards, and for an army list."""

from collections.abc import Callable, Sequence
from functools import partial
from textwrap import shorten

from markupsafe import escape

from rulewright.diagnostics import Fault, Outcome, has_errors
from rulewright.emit.print import jobs
from rulewright.emit.print.cards.batches import Batches
from rulewright.emit.print.cards.calibration import start_calibration
from rulewright.emit.print.cards.design import Design
from rulewright.emit.print.cards.faces import FaceMaker
from rulewright.emit.print.cards.imposition import Grid, arrange
from rulewright.emit.print.cards.marks import note_size
from rulewright.emit.print.cards.piles import Card, Pile
from rulewright.emit.print.cards.sizes import read_size
from rulewright.emit.print.options import PAPERS
from rulewright.emit.print.overruns import blaming
from rulewright.emit.print.printer import Printer, Started
from rulewright.model.game import Game
from rulewright.model.names import file_stem
from rulewright.model.printing import ArmyList, PrintedDeck

_ADVICE = {
    "fronts": "Print at 100%, on one side.",
    "duplex-long": "Print at 100%, on both sides, flipped on the long edge. Cut from this side.",
    "duplex-short": "Print at 100%, on both sides, flipped on the short edge. Cut from this side.",
    "fold": "Print at 100%, on one side. Fold at the dotted marks, and glue.",
}


def start_decks(printer: Printer) -> dict[str, Started]:
    """By the path of the file. A deck with no cards has none."""
    maker = FaceMaker(printer.game, printer.options.low_ink)
    started = {
        f"decks/{file_stem(deck.id)}.pdf": _start(printer, partial(deck_pile, maker, deck))
        for deck in printer.game.entries_of("deck")
        if deck.cards
    }
    if printer.options.calibration:
        started["calibration.pdf"] = start_calibration(printer, maker)
    return started


def deck_sheets(printer: Printer, deck: PrintedDeck, cards: Sequence[object]) -> Outcome[bytes]:
    """Some of a deck's cards, each as often as it is given. There is no PDF for none."""
    maker = FaceMaker(printer.game, printer.options.low_ink)
    return _start(printer, partial(deck_pile, maker, deck, cards))()


def start_list_cards(printer: Printer, army: ArmyList) -> Started:
    """A tarot card for each unit, or more, with its rules in full. There is no PDF for none."""

    def pile() -> Pile:
        origin = printer.game.origins[army.entry]
        size = read_size(getattr(army.entry, "card_size", None) or "tarot", origin.of("card_size"))
        design = Design(army.entry, size, "continue", in_full=True)
        return Pile(FaceMaker(printer.game, printer.options.low_ink), design, army.cards)

    return _start(printer, pile)


def deck_cards(game: Game, deck: PrintedDeck, low_ink: bool = False) -> Outcome[list[Card]]:
    """A deck's faces with their digests, copies included. Nothing is laid out."""
    try:
        pile = deck_pile(FaceMaker(game, low_ink), deck)
        return pile.cards(pile.has_backs)
    except Fault as fault:
        return Outcome(None, fault.diagnostics)


def deck_pile(maker: FaceMaker, deck: PrintedDeck, cards: Sequence[object] | None = None) -> Pile:
    return Pile(maker, Design.of(maker.game, deck), deck.cards if cards is None else cards)


def _start(printer: Printer, make_pile: Callable[[], Pile]) -> Started:
    try:
        pile = make_pile()
        return _Run(printer, pile).finish if pile.values else partial(Outcome, None)
    except Fault as fault:
        return partial(Outcome, None, fault.diagnostics)


class _Run:
    def __init__(self, printer: Printer, pile: Pile) -> None:
        self.printer = printer
        self.owner = pile.design.owner
        self.grid = self._grid(pile)
        self.title = f"{printer.game.settings.name}: {self.owner.name}"
        self.note = printer.workers.submit(
            pile.maker.style, jobs.write_document, self._note(), cost=2
        )
        self.batches = Batches(printer)
        self.cards = pile.cards(self.grid.layout != "fronts", self.batches.add)
        self.batches.close()

    def finish(self) -> Outcome[bytes]:
        # Imported while the workers are busy, and not before they can start.
        from rulewright.emit.print.cards.sheets import Sides, impose

        printer, wait_for = self.printer, self.batches.wait_for
        with blaming((f'the sheets of "{self.owner.name}"', printer.game.origins[self.owner].span)):
            note = self.note.result()
        found = [*self.cards.diagnostics, *printer.diagnostics(note, self.owner)]
        # Each sheet is made up as soon as its cards are laid out.
        sides = (
            Sides(front, next(iter(wait_for(card.back)), None) if card.back else None)
            for card in self.cards.value or ()
            for front in wait_for(card.front)
        )
        pdf, language = None, printer.game.settings.language
        if self.cards.value and not has_errors(found):
            pdf = impose(sides, self.grid, printer.options, note.data, self.title, language)
        found += self.batches.collect()
        return Outcome(None if has_errors(found) else pdf, tuple(found))

    def _grid(self, pile: Pile) -> Grid:
        options, paper = self.printer.options, self.printer.paper
        layout = options.layout or ("duplex-long" if pile.has_backs else "fronts")
        grid = arrange(pile.design.size, PAPERS[paper], layout, options.bleed)
        if not grid.capacity:
            how = "beside its back" if layout == "fold" else "with bleed"
            span = self.printer.game.origins[self.owner].of("size")
            message = f"a card of this size does not fit {paper.title()} paper {how}"
            raise Fault.at(span, "bad-size", message, "print it another way, or make it smaller")
        return grid

    def _note(self) -> str:
        width, height = note_size(self.grid.paper)
        words = f"{shorten(self.title, 70, placeholder='…')}. {_ADVICE[self.grid.layout]}"
        page = f"@page{{size:{width}pt {height}pt;margin:0}}"
        return f'<style>{page}</style><div class="sheet-note"><span>{escape(words)}</span></div>'
