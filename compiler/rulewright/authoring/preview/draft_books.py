"""A book as a save has changed it, to show while the whole game is built again."""

from bisect import bisect_left
from contextlib import suppress
from dataclasses import dataclass, field
from secrets import token_hex

import pypdfium2

from rulewright.authoring.preview.pdf_pages import as_jpeg, cropped, page_picture
from rulewright.emit.html.books.blocks import Block
from rulewright.emit.html.books.excerpts import excerpt, first_change, text_of
from rulewright.emit.html.books.whole_book import BookHtml, write_book
from rulewright.emit.html.css.stylesheets import Style, style_of
from rulewright.emit.html.face_makers import FaceMakers
from rulewright.emit.html.shown_faces import FaceFinder
from rulewright.emit.layout import jobs
from rulewright.emit.layout.book_layout import BookLayout, LaidBook, Page
from rulewright.emit.layout.card_batches import CardSide
from rulewright.emit.layout.shown_layout import LoneLayout
from rulewright.emit.layout.workers import Workers
from rulewright.emit.pdf.book_assembly import assemble
from rulewright.emit.pdf.book_faces import BookFaces
from rulewright.emit.present import book_outline
from rulewright.emit.present.expansion import Additions
from rulewright.emit.present.page_sizes import BookPage
from rulewright.frozen import frozen
from rulewright.model.game import Game
from rulewright.output.cache import Cache

OUTLINES = {"rulebook.pdf": book_outline.rulebook, "reference.pdf": book_outline.reference}

_MOST_WORK = 150
"""In cards, so about a second. More is left to the background build, which has every core."""
_MOST_FACES = 1000
"""So many laid-out cards and pieces are kept from one save to the next."""


class _TooMuchError(Exception):
    pass


@dataclass
class Draft:
    """The true pages of a book or, where those would take too long, one passage of it."""

    laid: LaidBook
    faces: BookFaces
    is_passage: bool
    changed: int | None
    """The first page with other words, counted from 0."""
    depth: float = 0
    """How far down that page they are, from 0 to 1."""
    version: str = field(default_factory=lambda: token_hex(8))
    pictures: dict[int, bytes] = field(default_factory=dict)

    def described(self) -> dict[str, object]:
        return {
            "version": self.version,
            "count": len(self.laid.pages),
            "changed": self.changed,
            "depth": self.depth,
            "isPassage": self.is_passage,
        }

    def picture(self, page: int) -> bytes | None:
        if page not in self.pictures and page < len(self.laid.pages):
            only = None if self.is_passage else [page + 1]
            with pypdfium2.PdfDocument(assemble(self.laid, self.faces.draw_into, only)[0]) as pdf:
                drawn = [page_picture(one) for one in pdf]
            self.pictures[page] = as_jpeg(cropped(drawn) if self.is_passage else drawn[0])
        return self.pictures.get(page)


@frozen
class _Written:
    html: BookHtml
    style: Style
    page: BookPage
    faces: BookFaces

    def looks_like(self, other: "_Written") -> bool:
        return (self.html, self.style.digest) == (other.html, other.style.digest)


class DraftBook:
    """It keeps the book's layout, so that a save costs only the blocks that it changed.

    Its methods raise a Fault or a PrintError.
    """

    def __init__(self, path: str, cache: Cache) -> None:
        """`cache` is that of the background build."""
        self.draft: Draft | None = None
        self._outline, self._cache = OUTLINES[path], cache
        self._game: Game | None = None
        self._written: _Written | None = None
        self._layout: BookLayout | None = None
        self._is_behind = True
        """Whether `_layout` is of an earlier text than `_written`."""
        self._sides: dict[str, list[CardSide]] = {}

    def catch_up(self, game: Game) -> None:
        """For when the build has done this book, so that all of its layout is in the cache."""
        self.draft = None
        if game is not self._game:
            self._write(game)
        if self._is_behind and self._written:
            with suppress(_TooMuchError):
                self._layout = self._laid_out(self._written.style, self._written.html, None)
                self._is_behind = False
                # The first job would otherwise load WeasyPrint and the fonts, after a save.
                jobs.run(self._written.style, jobs.write_document, "<p>Ready</p>")

    def revise(self, game: Game, in_view: int) -> bool:
        """Whether there is a new `draft`. `in_view` is the page that is being read, from 0."""
        if game is self._game:
            return False
        before, now = self._written, self._write(game)
        if before is None or now.looks_like(before):
            return False
        text = text_of(now.html)
        at, self.draft = first_change(text_of(before.html), text), None
        with suppress(_TooMuchError):
            layout = self._laid_out(now.style, now.html, self._layout)
            if laid := layout.finish():
                self.draft = Draft(laid, now.faces, False, None)
                if at is not None:
                    self.draft.changed = page = _page_of(layout, now.html, text, at)
                    self.draft.depth = _depth_of_change(laid.pages[page], self._layout)
                self._layout, self._is_behind = layout, False
            return self.draft is not None
        if at is None and (earlier := self._layout):
            places = range(len(text))
            at = bisect_left(places, in_view, key=lambda n: _page_of(earlier, now.html, text, n))
        passage = text and excerpt(now.html, text, min(at or 0, len(text) - 1), now.page)
        with suppress(_TooMuchError):
            if passage and (laid := self._laid_out(now.style, passage, None).finish()):
                self.draft = Draft(laid, now.faces, True, None)
        return self.draft is not None

    def _write(self, game: Game) -> _Written:
        if len(self._sides) > _MOST_FACES:
            self._sides.clear()
        additions = Additions(game, game.base)
        outline = additions.book(self._outline(game, game.settings.paper))
        faces = BookFaces(LoneLayout(FaceFinder(FaceMakers(game), additions), self._sides))
        html = write_book(game, outline, False, faces).html
        written = _Written(html, style_of(game, "book/style.css"), outline.page, faces)
        self._is_behind |= not (self._written and written.looks_like(self._written))
        self._game, self._written = game, written
        return written

    def _laid_out(self, style: Style, html: BookHtml, earlier: BookLayout | None) -> BookLayout:
        """Raises _TooMuchError as soon as it is known to be."""

        def refuse_too_much(done: int, known: int) -> None:
            if known > _MOST_WORK:
                raise _TooMuchError

        workers = Workers(self._cache, refuse_too_much, is_alone=True)
        layout = BookLayout(style, html, workers.submit, earlier)
        layout.finish()
        return layout


def _page_of(layout: BookLayout, book: BookHtml, text: list[Block], at: int) -> int:
    """Counted from 0. The blocks that `text` lacks are all at the front of the book."""
    number = at + len(book.blocks) - len(text)
    # A page break is a block that is on no page.
    return (layout.page_of_block(number) or layout.page_of_block(number + 1) or 1) - 1


def _depth_of_change(page: Page, earlier: BookLayout | None) -> float:
    """That of its first part which had to be laid out again."""
    was = earlier.finish() if earlier else None
    known = {id(part.passage) for one in (was.pages if was else ()) for part in one.parts}
    fresh = (one for one in page.parts if id(one.passage) not in known and one.passage.tops)
    return next((one.down + one.passage.tops[one.first] for one in fresh), 0) / page.paper.height
