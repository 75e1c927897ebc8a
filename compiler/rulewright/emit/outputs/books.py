"""The rulebook, its booklet and the quick reference."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial

from rulewright.diagnostics import Outcome, has_errors
from rulewright.emit.html.books.whole_book import WrittenBook, write_book
from rulewright.emit.html.shown_faces import FaceFinder
from rulewright.emit.layout.book_layout import BookLayout
from rulewright.emit.layout.over_limit import blaming
from rulewright.emit.layout.print_run import PrintRun
from rulewright.emit.layout.shown_layout import ShownLayout
from rulewright.emit.outputs.editions import with_stamp
from rulewright.emit.outputs.started import Files, Started, keeping_faults, together
from rulewright.emit.pdf.book_faces import BookFaces
from rulewright.emit.present import book_outline
from rulewright.emit.present.page_sizes import BookPage
from rulewright.emit.present.units import PAPERS
from rulewright.emit.present.words import direction


def start_books(run: PrintRun) -> Started[Files]:
    game, options = run.game, run.options
    book = run.additions.book(book_outline.rulebook(game, run.paper))
    finder = FaceFinder(run.makers, run.additions)
    faces = BookFaces(ShownLayout(run, finder))

    def start_outline(outline: book_outline.BookOutline) -> Started[bytes]:
        return start_book(run, partial(write_book, game, outline, options.low_ink, faces), faces)

    @cache
    def start(page: BookPage) -> Started[bytes]:
        return start_outline(replace(book, page=page))

    started = {"rulebook.pdf": start(book.page)}
    if options.booklet:
        started["rulebook-booklet.pdf"] = partial(_booklet, run, start(book.page.in_booklet))
    if (reference := run.additions.book(book_outline.reference(game, run.paper))).sections:
        started["reference.pdf"] = start_outline(reference)
    return together(started)


@keeping_faults
def start_book(
    run: PrintRun, write: Callable[[], WrittenBook], faces: BookFaces | None = None
) -> Started[bytes]:
    run.workers.prepare(style := run.book_style)
    written = write()
    layout = BookLayout(style, written.html, run.workers.submit)

    def finish() -> Outcome[bytes]:
        from rulewright.emit.pdf.book_assembly import assemble

        game = run.game
        blocks = zip(written.html.blocks, written.block_entries, strict=True)
        named = (
            (block.html, f'the {game.shape_of(about).name} "{about}"', game.origins[about].span)
            for block, about in blocks
            if about in game.origins
        )
        with blaming(("a book", game.origins[game.settings].span), named):
            laid = layout.finish()
        found = run.locator.diagnostics(
            (fault, None if number is None else written.block_entries[number])
            for number, fault in layout.faults
        )
        found += faces.layout.faults() if faces else ()
        if laid is None or has_errors(found):
            return Outcome(None, tuple(found))
        pdf, warnings = assemble(laid, faces.draw_into if faces else None, cache=run.workers.cache)
        return Outcome(pdf, (*found, *run.locator.diagnostics((one, None) for one in warnings)))

    return with_stamp(run, finish)


def _booklet(run: PrintRun, started: Started[bytes]) -> Outcome[bytes]:
    from rulewright.emit.pdf.booklets import fold

    book = started()
    right_to_left = direction(run.game.settings.language) == "rtl"
    folded = book.value and fold(book.value, PAPERS[run.paper], right_to_left)
    return Outcome(folded, book.diagnostics)
