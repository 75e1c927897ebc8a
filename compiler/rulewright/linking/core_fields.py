"""The fields of tables, charts, dice, decks and chapters that differ from what was typed."""

from collections.abc import Callable, Iterable
from typing import Any, Protocol

from rulewright import limits
from rulewright.diagnostics import Fault, Snippet
from rulewright.kinds.entries import TypedEntry
from rulewright.kinds.reading import TypedGame
from rulewright.kinds.typed import TypedRecord, Unread
from rulewright.language import Evaluator, Expression, Holds
from rulewright.linking import tables
from rulewright.linking.charts import ReadChart, read_chart, read_faces, scalar_type
from rulewright.linking.index import Index
from rulewright.model import core_kinds
from rulewright.model.core_kinds import (
    CHAPTER,
    CHART,
    CHECK,
    CUSTOM_DIE,
    DECK,
    FIGURE,
    ROW,
    RULE,
    TABLE,
    CoreKind,
)
from rulewright.model.prose import Prose
from rulewright.model.shapes import Shape
from rulewright.model.types import ListOf, Named, OneOf, Primitive, Type
from rulewright.runtime.entries import Catalogue, Entry


class Linking(Protocol):
    """What these fields need of the linker."""

    game: TypedGame
    shapes: dict[str, Shape]
    typed: dict[Entry, TypedEntry]
    catalogues: dict[str, Catalogue[Any]]
    index: Index

    @property
    def evaluator(self) -> Evaluator: ...

    def make(self, record: TypedRecord, owner: object = None, **known: object) -> Any: ...

    def realise(self, value: object, holder: Any) -> object: ...

    def about(self, made: Any) -> str: ...


class CoreFields:
    def __init__(self, linker: Linking) -> None:
        self.linker = linker
        self.charts: dict[Entry, ReadChart] = {}
        self.computers: dict[tuple[CoreKind, str], Callable[[Any, TypedRecord, str], object]] = {
            (TABLE, "dice"): lambda _, record, __: tables.dice_of(record),
            (TABLE, "lowest_modifier"): lambda _, record, __: tables.modifier_of(record)[0],
            (TABLE, "highest_modifier"): lambda _, record, __: tables.modifier_of(record)[1],
            (TABLE, "rows"): self._rows,
            (ROW, "lowest"): self._outside_table,
            (ROW, "highest"): self._outside_table,
            (ROW, "text"): self._row_text,
            (CHART, "rows"): self._chart,
            (CHART, "columns"): self._chart,
            (CHART, "cells"): self._chart,
            (CUSTOM_DIE, "faces"): lambda _, record, __: read_faces(record),
            (DECK, "cards"): self._cards,
            (CHAPTER, "text"): self._chapter_text,
            (CHAPTER, "entries"): self._chapter_entries,
        }
        self._typing: set[Entry] = set()

    def entry_type(self, entry: Any) -> Type:
        typed = self.linker.typed[entry]
        arguments: tuple[Type, ...] = ()
        match typed.record.shape.core:
            case core_kinds.TABLE:
                assert typed.row_title
                arguments = (Named(typed.row_title),)
            case core_kinds.CHART if entry.cells:
                arguments = self.charts[entry].types
            case core_kinds.CUSTOM_DIE:
                arguments = (scalar_type(entry.faces),)
            case core_kinds.DECK:
                arguments = (self._card_type(entry, typed.record.get("cards")),)
        return Named(typed.record.shape.title, arguments)

    def _rows(self, table: Any, record: TypedRecord, _: str) -> object:
        rows: list[TypedRecord] = record.get("rows")
        try:
            ranges = tables.row_ranges(
                rows, table.dice, (table.lowest_modifier, table.highest_modifier)
            )
        except Fault:
            # The rows' own prose and references are still worth checking.
            self.linker.realise(rows, table)
            raise
        return tuple(
            self.linker.make(row, table, lowest=lowest, highest=highest)
            for row, (lowest, highest) in zip(rows, ranges, strict=True)
        )

    def _outside_table(self, row: object, record: TypedRecord, _: str) -> None:
        """A row's schema may also type a field, and such a record covers no totals."""

    def _row_text(self, row: object, record: TypedRecord, _: str) -> object:
        return self.linker.realise(record.get("text") or "", row)

    def _chart(self, chart: Entry, record: TypedRecord, attribute: str) -> object:
        if chart not in self.charts:
            self.charts[chart] = read_chart(record, self.linker.index.find)
        return getattr(self.charts[chart], attribute)

    def listed(self, source: Snippet, scope: dict[str, Type], *, records: bool) -> Expression:
        """An expression that must give a list of entries or, if allowed, of records."""
        expression = self.linker.evaluator.compile(source, scope)
        item = expression.type.item if isinstance(expression.type, ListOf) else None
        members = item.members if isinstance(item, OneOf) else (item,)
        shapes = [
            self.linker.shapes.get(one.title) if isinstance(one, Named) else None for one in members
        ]
        if not all(shape and (records or shape.plural) for shape in shapes):
            hint = 'write a plural name such as cards, or a list such as [cards["ace"]]'
            raise Fault.at(source.span, "wrong-type", "this must give a list of entries", hint)
        return expression

    def _card_type(self, deck: Entry, source: Snippet) -> Type:
        if deck in self._typing:
            raise Fault.at(
                source.span, "circular", f'the cards of deck "{deck.id}" depend on themselves'
            )
        self._typing.add(deck)
        try:
            cards = self.listed(source, {}, records=True).type
        finally:
            self._typing.discard(deck)
        assert isinstance(cards, ListOf)
        return cards.item

    def _cards(self, deck: Entry, record: TypedRecord, _: str) -> object:
        source: Snippet = record.get("cards")
        copies: list[tuple[object, int]] = []
        for part, holds in self.linker.evaluator.card_lists(self.listed(source, {}, records=True)):
            cards = part.value({}, self.linker.about(deck))
            assert isinstance(cards, Iterable)
            copies += ((card, _copies(card, holds, source)) for card in cards)
        if (total := sum(count for _, count in copies)) > limits.DECK_CARDS:
            message = f"this deck has {total:,} cards, and the limit is {limits.DECK_CARDS:,}"
            raise Fault.at(source.span, "limit", message)
        return tuple(card for card, count in copies for _ in range(count))

    def _chapter_text(self, chapter: Entry, record: TypedRecord, _: str) -> object:
        typed = self.linker.realise(record.get("text") or "", chapter)
        if (path := record.get("file")) is None:
            return typed
        file = self.linker.game.folder.read(path, record.node["file"].span)
        filed = self.linker.realise(
            Unread(Snippet.whole(file.path, file.text), Primitive.PROSE), chapter
        )
        if not isinstance(typed, Prose):
            return filed
        assert isinstance(filed, Prose)
        return Prose.of((*typed.parts, "\n\n", *filed.parts), filed.span)

    def _chapter_entries(self, chapter: Entry, record: TypedRecord, _: str) -> object:
        if (source := record.get("entries")) is None:
            return ()
        # Rules and figures are no values of the language, but a chapter can print them all.
        for shape in self.linker.shapes.values():
            if shape.plural == source.strip() and shape.core in (RULE, FIGURE, CHECK):
                return tuple(self.linker.catalogues[shape.name])
        entries = self.listed(source, {}, records=False).value({}, self.linker.about(chapter))
        assert isinstance(entries, Iterable)
        return tuple(entries)


def _copies(card: object, holds: Holds, source: Snippet) -> int:
    if not isinstance(card, Entry) or holds == Holds.COPIES:
        return 1
    if holds == Holds.EITHER and card.count > 1:
        message = (
            f'"{card.name}" has a count of {card.count}, and may be copied twice over here:'
            " another deck's cards hold their copies already"
        )
        hint = "join that deck's cards to the others with +, or take each once with distinct()"
        raise Fault.at(source.span, "bad-deck", message, hint)
    return card.count
