"""Submitting books for layout, and collecting their files and faults."""

from collections.abc import Callable
from functools import cache, partial

from rulewright.diagnostics import Fault, Outcome, has_errors
from rulewright.emit.print.books import volumes
from rulewright.emit.print.books.manuscripts import Manuscript, write_book
from rulewright.emit.print.books.typesetting import set_book
from rulewright.emit.print.complaints import Complaint
from rulewright.emit.print.options import PAPERS
from rulewright.emit.print.overruns import blaming
from rulewright.emit.print.printer import Printer, Started
from rulewright.emit.print.styles import direction, style_of

_PAGE_COST = 30


def start_books(printer: Printer) -> dict[str, Started]:
    """By the name of the file."""
    game, options = printer.game, printer.options

    @cache
    def start(as_booklet: bool) -> Started:
        volume = volumes.rulebook(game, printer.paper, as_booklet)
        return start_manuscript(printer, partial(write_book, game, volume, options.low_ink))

    started = {"rulebook.pdf": start(False)}
    if options.booklet:
        is_small = game.settings.rulebook is not None and game.settings.rulebook.paper == "a5"
        started["rulebook-booklet.pdf"] = partial(_booklet, printer, start(not is_small))
    if (sheet := volumes.reference(game, printer.paper)).sections:
        write = partial(write_book, game, sheet, options.low_ink)
        started["reference.pdf"] = start_manuscript(printer, write)
    return started


def start_manuscript(printer: Printer, write: Callable[[], Manuscript]) -> Started:
    try:
        style, manuscript = style_of(printer.game, "book/style.css"), write()
    except Fault as fault:
        return partial(Outcome, None, fault.diagnostics)
    cost = _PAGE_COST * (manuscript.pages + 1)
    pending = printer.workers.submit(style, set_book, *manuscript.copy, cost=cost)

    def collect() -> Outcome[bytes]:
        game = printer.game
        blocks = zip(manuscript.copy.blocks, manuscript.abouts, strict=True)
        named = (
            (block.html, f'the {game.shape_of(about).name} "{about}"', game.origins[about].span)
            for block, about in blocks
            if about in game.origins
        )
        with blaming(("a book", game.origins[game.settings].span), named):
            made = pending.result()
        slips = [(Complaint(*one), manuscript.abouts[number]) for number, one in made.notes or ()]
        found = (*printer.diagnostics(made), *printer.locator.diagnostics(slips))
        return Outcome(None if has_errors(found) else made.data, found)

    return collect


def _booklet(printer: Printer, started: Started) -> Outcome[bytes]:
    from rulewright.emit.print.books.booklets import fold

    book = started()
    right_to_left = direction(printer.game.settings.language) == "rtl"
    folded = book.value and fold(book.value, PAPERS[printer.paper], right_to_left)
    return Outcome(folded, book.diagnostics)
