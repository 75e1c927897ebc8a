"""Entries and records as templates see them: their fields, and nothing else of Python's."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Self

from markupsafe import Markup, escape

from rulewright import limits
from rulewright.diagnostics import Fault
from rulewright.emit.print import markdown
from rulewright.emit.print.typography import with_minus
from rulewright.emit.print.words import Words
from rulewright.model.game import Game
from rulewright.model.printing import Grid, SuppliedWord
from rulewright.model.prose import Embed, Link, Prose
from rulewright.runtime.entries import Entry
from rulewright.runtime.tables import Row, Table


class View:
    """Fields are read when asked for, so references may run in circles."""

    __slots__ = ("_value", "_views")

    def __init__(self, value: object, views: Views) -> None:
        self._value = value
        self._views = views

    def __getitem__(self, key: str) -> object:
        return self._views.field(self._value, key)

    def __contains__(self, key: str) -> bool:
        return key in self._views.game.shape_of(self._value).by_key

    # Without this, Python would loop over a view by asking for the fields 0, 1, 2...
    __iter__ = None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and self._value == other._value

    def __hash__(self) -> int:
        return hash(self._value)

    def __str__(self) -> str:
        return str(self._value) if isinstance(self._value, Entry) else with_minus(self._value)

    __repr__ = __str__

    def __html__(self) -> str:
        value = self._value
        return (
            self._views.link(value, value.name) if isinstance(value, Entry) else escape(str(self))
        )


class Text(str):
    """Prose: its Markdown to compare or measure, its HTML when printed."""

    _prose: str
    _views: Views

    @classmethod
    def _of(cls, prose: str, views: Views) -> Self:
        text = cls(prose)
        text._prose, text._views = prose, views
        return text

    def __html__(self) -> str:
        return self._views.prose(self)


@dataclass(frozen=True)
class RollRow:
    totals: str
    chance: Fraction | None
    row: View
    needs: str
    """The modifier that first reaches it, if the usual one does not and another does."""


def unwrap(value: object) -> Any:
    """The entry or record behind a view."""
    return value._value if isinstance(value, View) else value


def as_name(_: Entry, label: str) -> str:
    """A link where there are no pages to point to."""
    return escape(label)


def _modifier_needed(table: Table[Any], row: Row) -> str:
    if not table.dice:
        return ""
    if row.lowest is not None and row.lowest > table.dice.highest + table.resting_modifier:
        needed = row.lowest - table.dice.highest
        is_allowed = table.highest_modifier is None or needed <= table.highest_modifier
    elif row.highest is not None and row.highest < table.dice.lowest + table.resting_modifier:
        needed = row.highest - table.dice.lowest
        is_allowed = table.lowest_modifier is None or needed >= table.lowest_modifier
    else:
        return ""
    return with_minus(f"{needed:+}") * is_allowed


class Views:
    """`link` and `embed` give the HTML for a mention of an entry, and for the whole of one."""

    def __init__(
        self,
        game: Game,
        link: Callable[[Entry, str], str],
        embed: Callable[[Entry], str],
        words: Words,
    ) -> None:
        self.game = game
        self.link = link
        self.embed = embed
        self.words = words
        self._embedding: list[Entry] = []

    def of(self, value: object) -> Any:
        """Any value of a game as plain data."""
        match value:
            case Prose():
                return Text._of(value, self)
            case View() | Text() | Markup() | None | int() | Fraction():
                return value
            case str():
                return str(value)
            case tuple() | list():
                return tuple(map(self.of, value))
            case Mapping():
                return {str(key): self.of(inner) for key, inner in value.items()}
        return View(value, self) if type(value).__name__ in self.game.shapes else str(value)

    def field(self, owner: object, key: str) -> object:
        """Raises KeyError."""
        shape = self.game.shape_of(owner)
        return self.of(getattr(owner, (shape.by_key.get(key) or shape.by_attribute[key]).attribute))

    def html(self, value: object) -> Markup:
        """How a value prints: nothing if absent, a list with commas."""
        match value:
            case Markup():
                return value
            case None:
                return Markup()
            case bool():
                return escape(self.words["yes" if value else "no"])
            case int() | Fraction():
                return Markup(with_minus(value) if value < 0 else value)
            case tuple() | list():
                return Markup(", ").join(map(self.inline, value))
            case dict():
                return self.html([escape(key) + " " + self.inline(value[key]) for key in value])
        return escape(value)

    def inline(self, value: object) -> Markup:
        html = self.html(value)
        return markdown.unwrapped(html) if isinstance(value, Text) else html

    def prose(self, text: str | None, heading_shift: int = 0) -> Markup:
        source = text._prose if isinstance(text, Text) else text or ""
        return markdown.to_html(source, lambda part: self._refer(part, source), heading_shift)

    def rows(self, table: object) -> tuple[RollRow, ...]:
        """A table's rows with their totals and, if it has dice, their chances."""
        entry: Table[Any] = unwrap(table)
        chances = self.game.row_chances.get(entry) or [None] * len(entry.rows)
        return tuple(
            RollRow(
                with_minus(self.words.totals(row)),
                chance,
                self.of(row),
                "" if chance else _modifier_needed(entry, row),
            )
            for row, chance in zip(entry.rows, chances, strict=True)
        )

    def grid(self, entry: object) -> Grid | None:
        """A chart or figure worked out."""
        if (grid := self.game.grids.get(unwrap(entry))) is None:
            return None
        (corner, across), columns, rows, *texts = (
            tuple(map(self._grid_text, line))
            for line in ((grid.corner, grid.across), grid.columns, grid.rows, *grid.texts)
        )
        return Grid(corner, columns, rows, self.of(grid.cells), tuple(texts), across)

    def _grid_text(self, text: str) -> str:
        return self.words[text.lower()] if isinstance(text, SuppliedWord) else with_minus(text)

    def _refer(self, part: Link | Embed, source: str) -> str:
        entry = self.game.catalogues[part.kind][part.id]
        if isinstance(part, Link):
            return self.link(entry, part.label)
        assert isinstance(source, Prose)
        if entry in self._embedding or len(self._embedding) >= limits.EMBED_DEPTH:
            inside = "itself" if entry in self._embedding else "too many others"
            hint = f'drop the "!" to make it a link: [[{part.kind}:{part.id}]]'
            message = f'"{entry.name}" would be printed inside {inside}'
            raise Fault.at(source.span, "circular", message, hint)
        self._embedding.append(entry)
        try:
            return self.embed(entry)
        finally:
            self._embedding.pop()
