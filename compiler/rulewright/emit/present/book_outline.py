"""What each book holds, and the page that it is printed on."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from rulewright.diagnostics import Span
from rulewright.emit.present.book_styles import book_style
from rulewright.emit.present.page_sizes import BookPage, BookSort, read_bleed, read_paper
from rulewright.emit.present.units import PAPERS
from rulewright.emit.present.words import Words
from rulewright.frozen import frozen
from rulewright.model.core_kinds import CHAPTER, RULE, TERM
from rulewright.model.game import Game
from rulewright.model.printing import BookLayout, Chapter
from rulewright.model.prose import Embed
from rulewright.runtime.entries import Entry

_PAGES_FOR_CONTENTS = 3
_PAGES_FOR_INDEX = 6
_FOR_REFERENCE = ("rule", "table", "chart", "condition", "keyword")


@frozen
class Section:
    """A chapter, whether its author wrote it or not."""

    title: str
    """Empty if it continues the chapter before it."""
    text: str = ""
    entries: tuple[Entry, ...] = ()
    chapter: Chapter | None = None
    is_numbered: bool = True
    follows_index: bool = False
    is_table: bool = False
    """Its entries are the rows of one table."""


@frozen
class BookOutline:
    sort: BookSort
    page: BookPage
    words: Words
    sections: tuple[Section, ...] = ()
    contents: bool | None = False
    index: bool | None = False
    """For both, None leaves it to the length of the book."""
    has_drop_capitals: bool = False

    def has_contents(self, pages: float) -> bool:
        return pages >= _PAGES_FOR_CONTENTS if self.contents is None else self.contents

    def has_index(self, pages: float) -> bool:
        return pages >= _PAGES_FOR_INDEX if self.index is None else self.index


def rulebook(game: Game, paper: str) -> BookOutline:
    layout = game.settings.rulebook
    words = Words(game)
    sections = _sections(game, "rulebook", own_chapter_kinds(game), words)
    listed = {entry for section in sections for entry in section.entries}
    terms = [term for term in game.entries_of(TERM) if term not in listed]
    # The author's own last chapter of credits stays last, even after the index, and
    # the game's credits close it.
    has_own = bool(sections) and words["credits"].casefold() in sections[-1].title.casefold()
    closing = [replace(sections.pop(), is_numbered=False, follows_index=True)] if has_own else []
    for part in by_kind(game, _named(game, "keyword"), words):
        if keywords := [one for one in part.entries if one not in listed]:
            keywords.sort(key=lambda keyword: words.alphabetical(keyword.name))
            sections.append(replace(part, entries=tuple(keywords), is_numbered=False))
    if terms:
        terms.sort(key=lambda term: words.alphabetical(term.name))
        sections.append(Section(words["glossary"], entries=tuple(terms), is_numbered=False))
    sections += closing
    if credits := game.settings.credits:
        sections.append(Section("" if has_own else words["credits"], credits, is_numbered=False))
    sections += (Section("", one, is_numbered=False) for one in game.settings.base_credits)
    page = page_of(game, "rulebook", paper)
    contents, index = (layout.contents, layout.index) if layout else (None, None)
    capitals = layout.drop_capitals if layout else None
    if capitals is None:
        capitals = book_style(game.settings.theme).has_drop_capitals
    return BookOutline("rulebook", page, words, tuple(sections), contents, index, capitals)


def reference(game: Game, paper: str) -> BookOutline:
    layout = game.settings.reference
    kinds = [name for standard in _FOR_REFERENCE for name in _named(game, standard)]
    words = Words(game, layout)
    return BookOutline(
        "reference",
        page_of(game, "reference", paper),
        words,
        tuple(_sections(game, "reference", kinds, words)),
        contents=bool(layout and layout.contents),
        index=bool(layout and layout.index),
        has_drop_capitals=bool(layout and layout.drop_capitals),
    )


def page_of(game: Game, book: BookSort, paper: str) -> BookPage:
    """`paper` is for a book that names none. Raises a Fault."""
    layout: BookLayout | None = getattr(game.settings, book)
    if layout is None:
        return BookPage.of(paper, None, book)

    def place(typed: str) -> Span:
        return getattr(typed, "span", None) or game.origins[game.settings].of(book)

    sides = read_paper(layout.paper, place(layout.paper)) if layout.paper else PAPERS[paper]
    bleed = read_bleed(layout.bleed, place(layout.bleed)) if layout.bleed else 0
    return replace(BookPage.sized(*sides, layout.columns, book), bleed=bleed)


def own_chapter_kinds(game: Game) -> list[str]:
    """The kinds that a rulebook prints if its author wrote no chapters."""
    kinds = [name for name, shape in game.kinds.items() if shape.core.has_own_chapter]
    # A unit prints its own options.
    kinds = [name for name in kinds if name not in _named(game, "option")]
    return sorted(kinds, key=lambda name: game.kinds[name].core is not RULE)


def printed_in(game: Game, section: Section) -> list[Entry]:
    """Its entries, and those that its text embeds."""
    embeds = (one for one in getattr(section.text, "parts", ()) if isinstance(one, Embed))
    return [*section.entries, *(game.catalogues[one.kind][one.id] for one in embeds)]


def _sections(game: Game, book: str, kinds: list[str], words: Words) -> list[Section]:
    """An expansion's chapters hide nothing of its base, nor a base's anything of an expansion."""
    written, folder = _written(game, book), game.folder
    if not written or not folder.bases:
        return written or by_kind(game, kinds, words)

    def is_in_first_base(entry: object) -> bool:
        return folder.layer_of(game.origins[entry].extent) == folder.layers[0]

    of_base = [one for one in written if is_in_first_base(one.chapter)]
    later = written[len(of_base) :]
    printed = {entry for one in written for entry in printed_in(game, one)}
    if not of_base:
        return [*by_kind(game, kinds, words, lambda entry: entry not in printed), *later]
    rest = by_kind(game, kinds, words, lambda one: not (one in printed or is_in_first_base(one)))
    credits = [of_base.pop()] if words["credits"].casefold() in of_base[-1].title.casefold() else []
    return [*of_base, *later, *rest, *credits]


def _written(game: Game, book: str) -> list[Section]:
    return [
        Section(
            chapter.name,
            chapter.text,
            _printable(game, chapter.entries or ()),
            chapter,
            is_table=chapter.show == "table",
        )
        for chapter in game.entries_of(CHAPTER)
        if chapter.book in (book, "both")
    ]


def _named(game: Game, standard: str) -> list[str]:
    """The kinds that are, or extend, a standard one."""
    return [name for name, shape in game.kinds.items() if shape.standard == standard]


def by_kind(
    game: Game, kinds: list[str], words: Words, is_wanted: Callable[[Entry], bool] = lambda _: True
) -> list[Section]:
    return [
        Section(
            words.heading(game.kinds[name].plural or name),
            entries=entries,
            is_table=game.kinds[name].standard == "weapon",
        )
        for name in kinds
        if (entries := _printable(game, filter(is_wanted, game.catalogues[name])))
    ]


def _printable(game: Game, entries: Iterable[Entry]) -> tuple[Entry, ...]:
    """Without a deck's repeats, and without rules that have no text for a reader."""
    return tuple(
        entry
        for entry in dict.fromkeys(entries)
        if entry.text or game.shape_of(entry).core is not RULE
    )
