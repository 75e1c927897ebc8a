"""What a game says about its printed form.

Each class is the base of the entries or records of the standard schema that it names: a field
added to both the schema and the class is filled in.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Literal

from rulewright.frozen import frozen
from rulewright.runtime.decks import Deck
from rulewright.runtime.entries import Entry


class Theme:
    """schemas/theme.yaml. None leaves the choice to the game's theme, then to the standard."""

    style: Literal["plain", "tome", "bold"] | None
    primary: str | None
    accent: str | None
    ink: str | None
    tint: str | None
    heading_font: str | None
    body_font: str | None


class Font:
    """schemas/font.yaml."""

    family: str
    regular: str
    bold: str | None
    italic: str | None
    bold_italic: str | None


class BookLayout:
    """schemas/book_layout.yaml."""

    paper: str | None
    bleed: str | None
    columns: int | None
    drop_capitals: bool | None
    contents: bool | None
    index: bool | None
    words: object | None


class Settings:
    """schemas/game.yaml."""

    id: str
    name: str
    version: str | None
    subtitle: str | None
    paper: Literal["a4", "letter"]
    language: str
    credits: str | None
    base_credits: tuple[str, ...]
    image: str | None
    theme: Theme | None
    fonts: tuple[Font, ...]
    rulebook: BookLayout | None
    reference: BookLayout | None


class Back:
    """schemas/back.yaml."""

    text: str | None
    image: str | None


class Framing:
    """schemas/framing.yaml."""

    zoom: float | None
    x: int | None
    y: int | None


class DeckBox:
    """schemas/deck_box.yaml. As it stands, it is the usual tuck box."""

    sleeved: bool = False
    thickness: str | None = None
    image: str | None = None
    text: str | None = None
    samples: int = 3


class BlankSheet(Entry):
    """schemas/blank_sheet.yaml."""

    kind: str
    size: str | None
    fields: tuple[str, ...]
    without: tuple[str, ...]
    numbers: tuple[str, ...]
    tracks: Mapping[str, int]
    lines: Mapping[str, int]


class PrintedDeck(Deck[object]):
    """schemas/deck.yaml."""

    design: str
    size: str
    back: str | Back | None
    overflow: Literal["shrink", "continue", "error"]
    art: Literal["fill", "fit"]
    framing: Framing | None
    titles: Literal["plain", "outline", "shadow"] | None
    numbered: bool
    box: str | DeckBox | None
    template: str | None


class Chapter(Entry):
    """schemas/chapter.yaml. The Markdown of a `file` is in `text`."""

    entries: tuple[Entry, ...]
    show: Literal["entries", "table", "faces"]
    fields: tuple[str, ...]
    book: Literal["rulebook", "reference", "both"]
    columns: int | None
    new_page: bool


class SuppliedWord(str):
    """The key in `words` of a word in a Grid that no author typed, such as "result"."""


class SuppliedKind(str):
    """The name of a kind in a Grid, which prints as the kind's heading."""


@frozen
class Grid:
    """A chart or figure worked out. A cell is None where it has no value."""

    corner: str
    columns: tuple[str, ...]
    rows: tuple[str, ...]
    cells: tuple[tuple[object, ...], ...]
    texts: tuple[tuple[str, ...], ...]
    """The cells as they print."""
    across: str = ""
    """What the column labels are, if that is known."""
    notes: tuple[str, ...] = ()
    """Sentences to print below it."""
    following: tuple["Grid", ...] = ()
    """The figure's further tables, if it has several."""


def reworded(grid: Grid, change: Callable[[str], str]) -> Grid:
    """A copy with every text changed, in the grids that follow it too."""
    return replace(
        grid,
        corner=change(grid.corner),
        columns=tuple(map(change, grid.columns)),
        rows=tuple(map(change, grid.rows)),
        texts=tuple(tuple(map(change, line)) for line in grid.texts),
        across=change(grid.across),
        notes=tuple(map(change, grid.notes)),
        following=tuple(reworded(one, change) for one in grid.following),
    )


class Figure(Entry):
    """schemas/figure.yaml."""

    show: Literal["table", "bars", "lines"]
    format: Literal["percent", "decimal", "exact"] | None


@frozen
class ArmyList:
    entry: Entry
    cards: tuple[object, ...]
    """Entries or records, one for each card."""
    totals: tuple[tuple[str, str], ...]
    """Labels, and values as they print."""
