"""What a blank sheet has room for: each field of a kind, as a box, a line, ticks or a table."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Literal

from rulewright.diagnostics import Diagnostic, Fault, did_you_mean
from rulewright.diagnostics.span import find_in
from rulewright.emit.present.parts import STAT_TYPES
from rulewright.emit.present.words import Words
from rulewright.frozen import frozen
from rulewright.model.core_kinds import KEYWORD
from rulewright.model.game import Game
from rulewright.model.names import label, snake_case
from rulewright.model.printing import BlankSheet
from rulewright.model.shapes import Shape
from rulewright.model.types import Field, ListOf, MapOf, Named, Primitive, Type, present
from rulewright.runtime.translated import printed

Sort = Literal["name", "corner", "number", "line", "flag", "choice", "track", "lines", "table"]

_STEERING = frozenset({"theme", "back", "framing"})
_UNASKED = frozenset({"id", "tags", "image", "count"})
_MOST_CHOICES, _FEW_COLUMNS, _USUAL_TRACK, _LONGEST_TRACK = 6, 6, 10, 100
_FOR_AUTHORS = {
    "unit": {"squad_cost", "spends", "most", "leads", "options"},
    "army": {"limits", "spent"},
    "squad": {"joins", "size", "taken", "spends", "weapons", "keywords", "profile"},
}
"""The fields of standard schemas that a player has no need to write."""


@frozen
class Blank:
    """Room for one value."""

    key: str
    label: str
    sort: Sort
    group: str = ""
    """The label of the record that a number is part of."""
    count: int = 0
    """Of a track's boxes, of lines or of rows. With none, they grow to fill the page."""
    inner: tuple["Blank", ...] = ()
    """A table's columns, or the values to choose from."""
    several: bool = False
    """More than one choice may be ticked."""


def blanks_of(game: Game, sheet: BlankSheet) -> list[Blank]:
    """Raises a Fault."""
    shape = _shape(game, sheet)
    _check_keys(game, sheet, shape)
    reader = _Reader(game)
    fields = [shape.by_key[key] for key in sheet.fields] or reader.printed(shape)
    asked = [shape.by_key[key] for key in (*sheet.tracks, *sheet.lines) if key in shape.by_key]
    blanks = []
    for field in {one.key: one for one in (*fields, *asked)}.values():
        if field.key not in sheet.without:
            blanks += _as_asked(sheet, field, reader, list(reader.blanks(shape, field)))

    def own(text: str, option: str, sort: Sort, count: int = 0) -> Blank:
        said = game.translations.label(
            str(text), game.origins[sheet].of(option), "on a blank sheet"
        )
        return Blank(snake_case(text), said, sort, count=count)

    blanks += (own(one, "numbers", "number") for one in sheet.numbers)
    added: dict[str, Sort] = {"tracks": "track", "lines": "lines"}
    for option, sort in added.items():
        counts = getattr(sheet, option)
        blanks += (own(one, option, sort, counts[one]) for one in counts if one not in shape.by_key)
    return blanks


def _as_asked(
    sheet: BlankSheet, field: Field, reader: "_Reader", usual: list[Blank]
) -> list[Blank]:
    whole = Blank(field.key, reader.words.field(field), "lines")
    if field.key in sheet.tracks:
        # A number keeps its box, for the most that the track can reach.
        kept = [one for one in usual if one.sort in ("number", "corner")]
        track = replace(whole, sort="track", count=sheet.tracks[field.key])
        return [*kept, replace(track, key=f"{field.key}_track") if kept else track]
    if field.key in sheet.lines:
        table = next((one for one in usual if one.sort in ("table", "lines")), whole)
        return [replace(table, count=sheet.lines[field.key])]
    return usual


def _shape(game: Game, sheet: BlankSheet) -> Shape:
    shapes = [one for one in game.shapes.values() if one.is_content]
    for shape in sorted(shapes, key=lambda one: not one.plural):
        if snake_case(sheet.kind) in (shape.name, shape.plural):
            return shape
    hint = did_you_mean(sheet.kind, [one.name for one in shapes], "give it a file in schemas/")
    message = f'the game has no kind "{sheet.kind}" to make a blank sheet of'
    raise Fault.at(game.origins[sheet].of("kind"), "unknown-reference", message, hint)


def _check_keys(game: Game, sheet: BlankSheet, shape: Shape) -> None:
    """A label in small letters is taken for a field's key, so that a slip is reported."""
    found = []
    for option in ("fields", "without", "tracks", "lines"):
        may_be_new, span = option in ("tracks", "lines"), game.origins[sheet].of(option)
        for key in getattr(sheet, option):
            if key not in shape.by_key and (not may_be_new or re.fullmatch("[a-z][a-z_0-9]*", key)):
                hint = did_you_mean(key, shape.by_key) or ""
                hint += f' To add one of your own, write "{label(key)}".' if may_be_new else ""
                message = f'a {shape.name} has no field "{key}"'
                place = find_in(span, key) or span
                found.append(Diagnostic("unknown-field", message, place, hint.strip()))
    if found:
        raise Fault.of(found)


class _Reader:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.words = Words(game)

    def printed(self, shape: Shape) -> list[Field]:
        """The fields that a player writes, unless the author chooses others."""
        left_out = {*_FOR_AUTHORS.get(shape.standard or "", ()), "flavour", "flavor"}
        left_out |= _UNASKED if shape.plural else set()
        fields = [
            one
            for one in shape.fields
            if one.key not in left_out
            and one.placement not in ("flavour", "number")
            and (one.placement != "hidden" or one.required)
            and not self._is_unwritable(one)
        ]
        return sorted(fields, key=lambda one: one.key == "text")

    def blanks(self, shape: Shape, field: Field, within: tuple[str, ...] = ()) -> Iterator[Blank]:
        """`within` has the titles of the records that hold this one, which may hold itself."""
        type_, plain = present(field.type), Blank(field.key, self.words.field(field), "line")
        choices = self._choices(shape, field)
        if field.key == "name" and not within:
            yield replace(
                plain, label=self.words.labels.get("name", self.words["name"]), sort="name"
            )
        elif field.key == "text" and field.inherited:
            yield replace(plain, label=self.words["notes"], sort="lines")
        elif field.placement == "boxes":
            yield replace(plain, sort="track", count=self._track(shape, field))
        elif type_ is Primitive.BOOL:
            yield replace(plain, sort="flag")
        elif field.placement == "corner":
            yield replace(plain, sort="corner")
        elif choices and not (field.placement == "stat" and self._is_number(type_)):
            yield replace(plain, sort="choice", inner=choices, several=isinstance(type_, ListOf))
        elif self._is_number(type_):
            yield replace(plain, sort="number")
        elif isinstance(type_, ListOf):
            columns = self._columns(field, present(type_.item))
            yield replace(plain, sort="table" if columns else "lines", inner=columns)
        elif type_ is Primitive.PROSE or isinstance(type_, MapOf) or field.placement == "full":
            yield replace(plain, sort="lines")
        elif (record := self._record(type_)) and not record.short and record.title not in within:
            for one in self.printed(record):
                for inner in self.blanks(record, one, (*within, shape.title)):
                    yield replace(inner, key=f"{field.key}_{inner.key}", group=plain.label)
        else:
            yield replace(plain, sort="number" if field.placement == "stat" else "line")

    def _columns(self, field: Field, item: Type) -> tuple[Blank, ...]:
        """For a list of records, or of entries with numbers that are worth copying out."""
        shape = self.game.shapes.get(item.title) if isinstance(item, Named) else None
        if shape is None or shape.core is KEYWORD or (shape.plural and field.placement == "line"):
            return ()
        inner = [one for its in self.printed(shape) for one in self.blanks(shape, its, ("",))]
        if shape.plural:
            numbers = [one for one in inner if one.sort in ("number", "corner", "track")]
            inner = [Blank("name", self.words["name"], "line"), *numbers]
        if len(inner) < 2:
            return ()
        inner.sort(key=lambda one: one.key != "name")
        sorts: dict[Sort, Sort] = {"number": "number", "corner": "number", "track": "number"}
        sorts |= {"flag": "flag", "lines": "lines", "table": "lines"}
        columns = [Blank(one.key, one.label, sorts.get(one.sort, "line")) for one in inner]
        if shape.plural and len(columns) <= _FEW_COLUMNS:
            columns.append(Blank("notes", self.words["notes"], "lines"))
        return tuple(columns)

    def _choices(self, shape: Shape, field: Field) -> tuple[Blank, ...]:
        """The values of a small enum, or the entries of a small kind."""
        values = self.game.choices[shape.title].get(field.attribute, ())
        known = partial(self.game.translations.known, f"{shape.name}.{field.key}")
        said = {str(one): printed(known(str(one))) for one in values}
        names = {key: label(text) if text.islower() else text for key, text in said.items()}
        type_ = present(field.type)
        if isinstance(type_, Named) and (kind := self.game.shapes[type_.title]).plural:
            # Players make their own entries of some kinds, so those of the game are only examples.
            entries = () if kind.is_players else self.game.catalogues.get(kind.name, ())
            names = {one.id: one.name for one in entries}
        if not 2 <= len(names) <= _MOST_CHOICES or max(map(len, names.values())) > 24:
            return ()
        return tuple(Blank(key, name, "flag") for key, name in names.items())

    def _track(self, shape: Shape, field: Field) -> int:
        """The schema's maximum, or else enough for any entry of the game."""
        limits = self.game.validations[shape.title].constraints.get("properties", {})
        most = limits.get(field.key, {}).get("maximum")
        held = (getattr(one, field.attribute) for one in self.game.catalogues.get(shape.name, ()))
        usual = max([_USUAL_TRACK, *(one for one in held if isinstance(one, int))])
        return min(max(int(most or usual), 1), _LONGEST_TRACK)

    def _record(self, type_: Type) -> Shape | None:
        shape = self.game.shapes.get(type_.title) if isinstance(type_, Named) else None
        return None if shape is None or shape.plural else shape

    def _is_number(self, type_: Type) -> bool:
        """A record whose short form is only numbers, such as 7/2, is one too."""
        if record := self._record(type_):
            typed = (one for one in record.fields if not one.derive)
            return bool(record.short) and all(present(one.type) in STAT_TYPES for one in typed)
        return type_ in STAT_TYPES

    def _is_unwritable(self, field: Field) -> bool:
        type_ = present(field.type)
        # A standard unit has a role and a faction, which many games do without.
        kind = self.game.shapes.get(type_.title) if isinstance(type_, Named) else None
        if kind and kind.plural and kind.standard and not self.game.catalogues.get(kind.name):
            return not field.required
        steers = (record := self._record(type_)) is not None and record.standard in _STEERING
        return steers or field.is_behaviour or type_ in (Primitive.EXPRESSION, Primitive.IMAGE)
