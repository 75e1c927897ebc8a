"""Entries as a player reads them, in a form that two versions of a game can be compared by."""

from collections.abc import Collection, Mapping
from typing import NamedTuple, TypeAlias

from rulewright.diagnostics import SourceFile, Span
from rulewright.emit.present.words import Words
from rulewright.frozen import frozen
from rulewright.language import show
from rulewright.model.core_kinds import CHAPTER, RULE
from rulewright.model.folder import IMAGE_SUFFIXES
from rulewright.model.game import Game
from rulewright.model.names import label
from rulewright.model.printing import PrintedDeck
from rulewright.model.prose import Picture, Prose
from rulewright.model.types import Field, Primitive, inner_types, present
from rulewright.output.cache import digest
from rulewright.runtime.effects import Effect, FieldRule
from rulewright.runtime.entries import Entry
from rulewright.runtime.tables import Chart, Row, totals_text

View: TypeAlias = "str | list[str] | dict[str, View] | Unquoted | None"
"""A value as it reads; a dict's keys are labels."""

_NOT_FOR_PLAYERS = ((RULE, "examples"), (CHAPTER, "entries"), (CHAPTER, "file"))
_OWN_WORK = (Primitive.PROSE, Primitive.IMAGE, Primitive.EXPRESSION)
_DISTINCTIVE_FIELDS = 3


@frozen
class Unquoted:
    """Art, or something else of which we say only that it changed."""

    checksum: str


class Version(NamedTuple):
    """An entry in one version of the game."""

    name: str
    fields: dict[str, View]
    is_distinctive: bool
    """Whether it has text, art, records or several stats, which another is unlikely to share."""


@frozen
class EntryViewer:
    """Gives a game's values as they read."""

    game: Game
    words: Words
    for_players: bool = False
    hidden: Collection[str] = ()
    """The keys of fields to leave out."""

    def settings(self) -> dict[str, View]:
        keys = () if self.for_players else ("name", "version", "subtitle", "credits")
        fields: dict[str, View] = {label(key): getattr(self.game.settings, key) for key in keys}
        for name, value in self.game.constants.items():
            shown = self.words.constant(name) if self.for_players else name
            fields[change_words(self.words, "constant", name=shown)] = self._view(value)
        return fields

    def version(self, entry: Entry) -> Version:
        typed = [
            field
            for field in self.game.shape_of(entry).fields
            if field.key in self.game.origins[entry].fields
            and field.key not in ("id", "name", "count")
        ]
        values = [(field, getattr(entry, field.attribute)) for field in typed]
        is_distinctive = len(typed) >= _DISTINCTIVE_FIELDS or any(
            value and (present(field.type) in _OWN_WORK or isinstance(self._view(value), dict))
            for field, value in values
        )
        return Version(entry.name, self.fields(entry), is_distinctive)

    def fields(self, holder: object) -> dict[str, View]:
        shape = self.game.shapes.get(type(holder).__name__)
        if shape is None:
            values = vars(holder).items()
            return {label(key): self._view(value) for key, value in values if key[0] != "_"}
        fields: dict[str, View] = {}
        unquoted: list[View] = []
        grid_keys = ("rows", "columns", "cells") if isinstance(holder, Chart) else ()
        for field in shape.fields:
            is_told_otherwise = field.attribute in ("id", "name", "lowest", "highest", *grid_keys)
            is_count = field.key == "count" and isinstance(holder, Entry)
            if (
                is_count
                or field.key in self.hidden
                or (is_told_otherwise and (field.inherited or field.key == "name"))
            ):
                continue
            is_unseen = field.derive and field.placement == "hidden"
            if self.for_players and (is_unseen or (shape.core, field.key) in _NOT_FOR_PLAYERS):
                continue
            value = getattr(holder, field.attribute)
            view = self._view(value)
            if value and present(field.type) is Primitive.IMAGE:
                view = self._art(value)
            elif self.for_players and (shape.core is CHAPTER or _is_code(field)):
                unquoted += [view] if view else []
                view = None
            if self.for_players and isinstance(value, Prose):
                drawn = [self._art(one.path) for one in value.parts if isinstance(one, Picture)]
                fields[self.words["changes_pictures"]] = Unquoted(repr(drawn)) if drawn else None
            fields[self.words.field(field)] = view
        if self.for_players and isinstance(holder, PrintedDeck):
            fields |= self._design(holder)
        if isinstance(holder, Entry) and "count" not in self.hidden:
            fields[self.words["changes_count"]] = str(holder.count)
        if isinstance(holder, Entry) and (grid := self.game.grids.get(holder)):
            named = [("", grid), *((f"{one.corner}: ", one) for one in grid.following)]
            cells: dict[str, View] = {
                prefix + change_words(self.words, "cell", row=row, column=column): text
                for prefix, one in named
                for row, texts in zip(one.rows, one.texts, strict=True)
                for column, text in zip(one.columns, texts, strict=True)
            }
            if self.for_players:
                unquoted.append(cells)
            else:
                fields |= cells
        return fields | ({"": Unquoted(digest(repr(unquoted)))} if self.for_players else {})

    def _design(self, deck: PrintedDeck) -> dict[str, View]:
        """How a deck prints, which its shape leaves out. A back may be the path of a picture."""
        keys = (key for key in PrintedDeck.__annotations__ if key not in self.hidden)
        fields = {label(key): self._view(getattr(deck, key)) for key in keys}
        picture = deck.back if isinstance(deck.back, str) else getattr(deck.back, "image", None)
        if picture and picture.strip().lower().endswith(IMAGE_SUFFIXES):
            fields[self.words["changes_pictures"]] = self._art(picture.strip())
        return fields

    def _art(self, path: str) -> Unquoted:
        span = Span(SourceFile(path))
        return Unquoted(digest(self.game.folder.locate(path, span).read_bytes()))

    def _show(self, value: object) -> str:
        return self.words.locale.show(value) if self.for_players else show(value)

    def _view(self, value: object) -> View:
        if value is None or value in ("", ()):
            return None
        if isinstance(value, Mapping):
            return {key: self._view(inner) for key, inner in value.items()}
        if isinstance(value, tuple) and isinstance(value[0], Effect):
            said = (
                change_words(self.words, "effect", moment=one.when, effect=one.text)
                for one in value
            )
            return "; ".join(said)
        if isinstance(value, tuple):
            if not all(_is_long_record(self.game, item) for item in value):
                return [self._show(item) for item in value]
            views: dict[str, View] = {}
            for place, item in enumerate(value, 1):
                key = (
                    totals_text(item.lowest, item.highest)
                    if isinstance(item, Row)
                    else str(getattr(item, "name", None) or place)
                )
                views[f"{key} ({place})" if key in views else key] = self.fields(item)
            return views
        if _is_long_record(self.game, value):
            name = self._view(getattr(value, "name", None))
            return self.fields(value) | {self.words["name"]: name}
        return " ".join(self._show(value).split())


def change_words(words: Words, key: str, /, **slots: str) -> str:
    return words.say(f"changes_{key}", **slots)


def _is_code(field: Field) -> bool:
    return field.is_behaviour or Primitive.EXPRESSION in inner_types(field.type)


def _is_long_record(game: Game, value: object) -> bool:
    if isinstance(value, Entry | FieldRule) or not hasattr(value, "__dataclass_fields__"):
        return False
    shape = game.shapes.get(type(value).__name__)
    return not (
        shape
        and shape.short
        and all(f"{{{one.key}}}" in shape.short or one.derive for one in shape.fields)
    )
