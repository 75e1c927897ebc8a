"""What each book holds, and the page that it is printed on."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from rulewright.emit.print.options import MM, PAPERS
from rulewright.emit.print.words import Words
from rulewright.model.game import Game
from rulewright.model.printing import BookLayout, Chapter
from rulewright.runtime.entries import Entry

Sort = Literal["rulebook", "reference", "roster"]

_GUTTER = 7 * MM
_LETTER_WIDTH = 0.44
_LEADING = 1.38
"""Both in ems, on average."""
_NOT_BY_KIND = ("chapter", "check", "deck", "term")
_FOR_REFERENCE = ("rule", "table", "chart")


@dataclass(frozen=True)
class Page:
    """Lengths are in points. Room is counted roughly, in letters and lines."""

    width: float
    height: float
    side: float
    top: float
    foot: float
    type_size: float
    columns: int

    @classmethod
    def of(cls, paper: str, columns: int | None, sort: Sort) -> "Page":
        is_small = paper == "a5"
        columns = columns or (1 if is_small else 2)
        if sort == "roster":
            side, top, foot, size = 13, 12, 15, 8.8
        elif sort == "reference":
            side, top, foot, size = 11, 11, 16, 8.6
        elif is_small:
            side, top, foot, size = 14, 19, 18, 9.4 if columns == 1 else 8.4
        else:
            side, top, foot, size = (17, 22, 21, 9.6) if columns == 2 else (30, 24, 24, 11)
        return cls(*PAPERS[paper], side * MM, top * MM, foot * MM, size, columns)

    @property
    def text_width(self) -> float:
        return self.width - 2 * self.side

    @property
    def column_width(self) -> float:
        return (self.text_width - _GUTTER * (self.columns - 1)) / self.columns

    @property
    def text_height(self) -> float:
        return self.height - self.top - self.foot

    @property
    def letters(self) -> int:
        """Across a column."""
        return int(self.column_width / self.type_size / _LETTER_WIDTH)

    @property
    def wide_letters(self) -> int:
        """Across the page."""
        return int(self.text_width / self.type_size / _LETTER_WIDTH)

    @property
    def lines(self) -> int:
        return int(self.text_height / self.type_size / _LEADING)

    @property
    def css(self) -> str:
        return (
            f"@page{{size:{self.width:.3f}pt {self.height:.3f}pt;"
            f"margin:{self.top:.1f}pt {self.side:.1f}pt {self.foot:.1f}pt}}"
            f"@page cover{{margin:0}}:root{{--type-size:{self.type_size}pt;"
            f"--page-width:{self.width:.2f}pt;--page-height:{self.height - 0.01:.2f}pt;"
            f"--text-height:{self.text_height:.1f}pt;--gutter:{_GUTTER:.1f}pt}}"
        )


@dataclass(frozen=True)
class Section:
    """A chapter, whether its author wrote it or not."""

    title: str
    """Empty where it runs on from the one before."""
    text: str = ""
    entries: tuple[Entry, ...] = ()
    chapter: Chapter | None = None
    is_numbered: bool = True
    follows_index: bool = False


@dataclass(frozen=True)
class Volume:
    sort: Sort
    page: Page
    words: Words
    sections: tuple[Section, ...] = ()
    contents: bool | None = False
    index: bool | None = False
    """None leaves it to the length of the book."""


def rulebook(game: Game, paper: str, as_booklet: bool = False) -> Volume:
    layout = game.settings.rulebook
    kinds = [name for name, shape in game.kinds.items() if shape.standard not in _NOT_BY_KIND]
    kinds.sort(key=lambda name: game.kinds[name].standard != "rule")
    words = Words(layout)
    sections = _written(game, "rulebook") or _by_kind(game, kinds, words)
    listed = {entry for section in sections for entry in section.entries}
    terms = [term for term in game.entries_of("term") if term not in listed]
    # The author's own last chapter of credits stays last, even after the index, and
    # the game's credits close it.
    has_own = bool(sections) and words["credits"].casefold() in sections[-1].title.casefold()
    closing = [replace(sections.pop(), is_numbered=False, follows_index=True)] if has_own else []
    if terms:
        terms.sort(key=lambda term: alphabetical(term.name))
        sections.append(Section(words["glossary"], entries=tuple(terms), is_numbered=False))
    sections += closing
    if credits := game.settings.credits:
        sections.append(Section("" if has_own else words["credits"], credits, is_numbered=False))
    page = _page(layout, paper, sort="rulebook")
    if as_booklet and not (layout and layout.paper == "a5"):
        page = Page.of("a5", None, sort="rulebook")
    contents, index = (layout.contents, layout.index) if layout else (None, None)
    return Volume("rulebook", page, words, tuple(sections), contents, index)


def reference(game: Game, paper: str) -> Volume:
    layout = game.settings.reference
    kinds = [
        name
        for one in _FOR_REFERENCE
        for name, shape in game.kinds.items()
        if shape.standard == one
    ]
    words = Words(game.settings.rulebook, layout)
    return Volume(
        "reference",
        _page(layout, paper, sort="reference"),
        words,
        tuple(_written(game, "reference") or _by_kind(game, kinds, words)),
        contents=bool(layout and layout.contents),
        index=bool(layout and layout.index),
    )


def alphabetical(name: str) -> tuple[str, str]:
    """A sort key that ignores case, accents and punctuation."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return "".join(one for one in letters if one.isalnum() or one == " "), name


def _page(layout: BookLayout | None, paper: str, sort: Sort) -> Page:
    if layout is None:
        return Page.of(paper, None, sort)
    return Page.of(layout.paper or paper, layout.columns, sort)


def _written(game: Game, book: str) -> list[Section]:
    return [
        Section(chapter.name, chapter.text, _printable(game, chapter.entries or ()), chapter)
        for chapter in game.entries_of("chapter")
        if chapter.book in (book, "both")
    ]


def _by_kind(game: Game, kinds: list[str], words: Words) -> list[Section]:
    return [
        Section(words.heading(game.kinds[name].plural or name), entries=entries)
        for name in kinds
        if (entries := _printable(game, game.catalogues[name]))
    ]


def _printable(game: Game, entries: Iterable[Entry]) -> tuple[Entry, ...]:
    """Each once, though a deck repeats them. A rule with no text is only for other rules."""
    return tuple(
        entry
        for entry in dict.fromkeys(entries)
        if entry.text or game.shape_of(entry).standard != "rule"
    )
