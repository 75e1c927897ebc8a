"""What changed between two versions of a game, in a player's words."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import NamedTuple, TypeAlias

from rulewright.kinds.scalars import NUMBER
from rulewright.language import show
from rulewright.model.game import Game
from rulewright.model.names import label, snake_case
from rulewright.model.types import Primitive, present
from rulewright.output.cache import digest
from rulewright.runtime.effects import Effect, FieldRule
from rulewright.runtime.entries import Entry
from rulewright.runtime.tables import Chart, Row, totals_text

_View: TypeAlias = "str | list[str] | dict[str, _View] | _Art | None"
"""A value as it reads; a dict's keys are labels."""

_CONTEXT_WORDS = 3
_OWN_WORK = (Primitive.PROSE, Primitive.IMAGE, Primitive.EXPRESSION)
_DISTINCTIVE_FIELDS = 3
_ALIKE = 0.85
_MOST_COMPARED = 20
"""Keeps the comparison quick where thousands of entries have equal fields."""


@dataclass(frozen=True)
class _Art:
    checksum: str


class _Version(NamedTuple):
    """An entry in one version of the game."""

    name: str
    fields: dict[str, _View]
    is_distinctive: bool
    """Whether it has text, art, records or several stats, which another is unlikely to share."""


@dataclass(frozen=True)
class Change:
    section: str
    subject: str
    words: str


def errata(old: Game, new: Game) -> list[Change]:
    settings = _differences(_settings(old), _settings(new), "")
    changes = [Change("Game", new.settings.name, words) for words in settings]
    for name, shape in (old.kinds | new.kinds).items():
        before, after = (
            {entry.id: _version(game, entry) for entry in game.catalogues.get(name, ())}
            for game in (old, new)
        )
        section = label(shape.plural or name)
        changes += [Change(section, *change) for change in _kind_changes(before, after)]
    return changes


def _version(game: Game, entry: Entry) -> _Version:
    typed = [
        field
        for field in game.shape_of(entry).fields
        if field.key in game.origins[entry].fields and field.key not in ("id", "name", "count")
    ]
    values = [(field, getattr(entry, field.attribute)) for field in typed]
    is_distinctive = len(typed) >= _DISTINCTIVE_FIELDS or any(
        value and (present(field.type) in _OWN_WORK or isinstance(_view(game, value), dict))
        for field, value in values
    )
    return _Version(entry.name, _fields(game, entry), is_distinctive)


def _kind_changes(
    before: dict[str, _Version], after: dict[str, _Version]
) -> Iterator[tuple[str, str]]:
    old_ids = _renamed(before, after)
    for id_, (name, fields, _) in after.items():
        if (old := before.get(old_ids.get(id_, id_))) is None:
            yield name, "added"
            continue
        if old.name != name:
            yield old.name, f"renamed {name}"
        yield from ((name, words) for words in _differences(old.fields, fields, ""))
    kept = {*after, *old_ids.values()}
    yield from ((old.name, "removed") for id_, old in before.items() if id_ not in kept)


def _renamed(before: dict[str, _Version], after: dict[str, _Version]) -> dict[str, str]:
    """The old id of each renamed entry, by its new one: an id follows its name.

    Equal fields are not enough, since any two spells may cost 3. The names must be alike too, or
    the fields must be ones that no other entry has, or would have by chance.
    """
    gone: dict[str, list[str]] = defaultdict(list)
    come: dict[str, list[str]] = defaultdict(list)
    stay = set()
    for ids, versions, others in ((gone, before, after), (come, after, before)):
        for id_, version in versions.items():
            if id_ in others:
                stay.add(repr(version.fields))
            else:
                ids[repr(version.fields)].append(id_)
    old_ids = {}
    for content, new_ids in come.items():
        candidates = gone[content]
        is_only_pair = len(candidates) == len(new_ids) == 1 and content not in stay
        for id_ in new_ids:
            new = after[id_]
            for old_id in candidates[:_MOST_COMPARED]:
                if (is_only_pair and new.is_distinctive) or _alike(before[old_id].name, new.name):
                    old_ids[id_] = old_id
                    candidates.remove(old_id)
                    break
    return old_ids


def _alike(old: str, new: str) -> bool:
    """Whether one name is the other respelt, or with words added."""
    old, new = snake_case(old), snake_case(new)
    shorter, longer = sorted((set(old.split("_")), set(new.split("_"))), key=len)
    return shorter <= longer or SequenceMatcher(None, old, new).ratio() >= _ALIKE


def _settings(game: Game) -> dict[str, _View]:
    fields: dict[str, _View] = {
        label(key): getattr(game.settings, key)
        for key in ("name", "version", "subtitle", "credits")
    }
    return fields | {
        f"Constant {name}": _view(game, value) for name, value in game.constants.items()
    }


def _fields(game: Game, holder: object) -> dict[str, _View]:
    shape = game.shapes.get(type(holder).__name__)
    if shape is None:
        return {
            label(key): _view(game, value) for key, value in vars(holder).items() if key[0] != "_"
        }
    fields: dict[str, _View] = {}
    hidden = {
        "id",
        "name",
        "lowest",
        "highest",
        *(("rows", "columns", "cells") if isinstance(holder, Chart) else ()),
    }
    for field in shape.fields:
        value = getattr(holder, field.attribute)
        if present(field.type) is Primitive.IMAGE and value:
            fields[field.label] = _Art(digest((game.folder.root / value).read_bytes()))
        elif not (field.attribute in hidden and (field.inherited or field.key == "name")):
            fields[field.label or label(field.key)] = _view(game, value)
    if isinstance(holder, Entry):
        fields["Count"] = None if holder.count == 1 else str(holder.count)
        if grid := game.grids.get(holder):
            named = [("", grid), *((f"{one.corner}: ", one) for one in grid.following)]
            fields |= {
                f"{prefix}{row} against {column}": text
                for prefix, one in named
                for row, texts in zip(one.rows, one.texts, strict=True)
                for column, text in zip(one.columns, texts, strict=True)
            }
    return fields


def _view(game: Game, value: object) -> _View:
    if value is None or value in ("", ()):
        return None
    if isinstance(value, Mapping):
        return {key: _view(game, inner) for key, inner in value.items()}
    if isinstance(value, tuple) and isinstance(value[0], Effect):
        return "; ".join(f"when {one.when}, {one.text}" for one in value)
    if isinstance(value, tuple):
        if not all(_is_long_record(game, item) for item in value):
            return [show(item) for item in value]
        views: dict[str, _View] = {}
        for place, item in enumerate(value, 1):
            key = (
                totals_text(item.lowest, item.highest)
                if isinstance(item, Row)
                else str(getattr(item, "name", None) or place)
            )
            views[f"{key} ({place})" if key in views else key] = _fields(game, item)
        return views
    if _is_long_record(game, value):
        return _fields(game, value) | {"Name": _view(game, getattr(value, "name", None))}
    return " ".join(show(value).split())


def _is_long_record(game: Game, value: object) -> bool:
    if isinstance(value, Entry | FieldRule) or not hasattr(value, "__dataclass_fields__"):
        return False
    shape = game.shapes.get(type(value).__name__)
    return not (
        shape
        and shape.short
        and all(f"{{{one.key}}}" in shape.short or one.derive for one in shape.fields)
    )


def _differences(old: _View, new: _View, path: str) -> Iterator[str]:
    if old == new:
        return
    if isinstance(old, _Art) or isinstance(new, _Art):
        yield f"{path} {'added' if old is None else 'removed' if new is None else 'changed'}"
    elif isinstance(old, dict) and isinstance(new, dict):
        moved = _moved(old, new)
        for was, now in moved.items():
            yield f"{path} {was} to {now}: {_summary(new[now])}"
        for key in (key for key in old | new if key not in (*moved, *moved.values())):
            inner = path if key == "Text" and path else f"{path} {key}".strip()
            before, after = old.get(key), new.get(key)
            if key == "Count" and not path:
                before, after = before or "1", after or "1"
            yield from _differences(before, after, inner)
    elif isinstance(old, list) and isinstance(new, list) and _is_long_list(old + new):
        yield f"{path} {_list_change(old, new)}"
    elif isinstance(old, str) and isinstance(new, str) and len(old.split()) + len(new.split()) > 6:
        yield from (f"{path} {words}" for words in _rewordings(old.split(), new.split()))
    elif old is None or new is None:
        yield f"{path} {'added' if old is None else 'removed'}: {_summary(new or old)}"
    elif isinstance(old, str) and isinstance(new, str) and re.search(r"[^\W\dd]| ", old + new):
        yield f'{path} "{old}" to "{new}"'
    else:
        yield f"{path} {_summary(old)} to {_summary(new)}"


def _moved(old: dict[str, _View], new: dict[str, _View]) -> dict[str, str]:
    """Rows and named records that differ only in their totals or their name."""
    added = {repr(new[key]): key for key in new if key not in old and isinstance(new[key], dict)}
    gone = (key for key in old if key not in new)
    return {key: added.pop(repr(old[key])) for key in gone if repr(old[key]) in added}


def _is_long_list(items: list[str]) -> bool:
    """Numbers are shown whole, since each means something by its place."""
    return len(items) > 8 and not all(map(NUMBER.fullmatch, items))


def _summary(view: _View) -> str:
    if isinstance(view, dict):
        parts = (
            (key, _summary(inner))
            for key, inner in view.items()
            if isinstance(inner, str | list | dict)
        )
        return "; ".join(text if key == "Text" else f"{key} {text}" for key, text in parts)
    return ", ".join(view) if isinstance(view, list) else str(view)


def _list_change(old: list[str], new: list[str]) -> str:
    def listed(items: Counter[str]) -> str:
        return ", ".join(
            item if count == 1 else f"{count} × {item}" for item, count in items.items()
        )

    gained, lost = Counter(new) - Counter(old), Counter(old) - Counter(new)
    parts = [
        f"{verb} {listed(items)}" for verb, items in (("gains", gained), ("loses", lost)) if items
    ]
    return " and ".join(parts) or "in a new order"


def _rewordings(old: list[str], new: list[str]) -> Iterator[str]:
    for group in SequenceMatcher(None, old, new).get_grouped_opcodes(_CONTEXT_WORDS):
        (_, old_start, _, new_start, _), (_, _, old_end, _, new_end) = group[0], group[-1]
        yield f"{_excerpt(old, old_start, old_end)} to {_excerpt(new, new_start, new_end)}"


def _excerpt(words: list[str], start: int, end: int) -> str:
    before = "…" if start > 0 else ""
    after = "…" if end < len(words) else ""
    return f'"{before}{" ".join(words[start:end])}{after}"'
