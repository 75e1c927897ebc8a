"""One value with the changes of later layers made to it. Every part keeps its place."""

from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple, TypeAlias

from rulewright.diagnostics import Diagnostic, Fault, did_you_mean
from rulewright.kinds.short_form import as_list
from rulewright.model.folder import GameFolder
from rulewright.model.names import snake_case
from rulewright.regex import regex
from rulewright.source.nodes import Mapping, Node, Scalar, Sequence, describe, is_blank, is_null

_KEYWORD_VALUE = regex(r"(\(| [-+]?d?\d).*")
_LIST_EDITS = ("remove", "change", "add")
_Path: TypeAlias = tuple[str, ...]


class _Write(NamedTuple):
    layer: GameFolder
    path: tuple[str, ...]
    key: Scalar
    value: Node
    is_list_edit: bool = False


class Merger:
    """Makes the changes to one entry, schema or game.yaml, and notes who made each."""

    def __init__(self, subject: str, faults: list[Diagnostic]) -> None:
        self.subject, self.faults = subject, faults
        self._writes: list[_Write] = []
        self._by_path: dict[_Path, list[_Write]] = {}

    def changed(
        self, old: Mapping, change: Mapping, layer: GameFolder, path: tuple[str, ...] = ()
    ) -> Mapping:
        """A new key goes before the next old key in `change`, as a rule's steps have an order."""
        put_before: dict[str, list[str]] = {}
        values: dict[str, Node] = dict(old)
        new_keys: list[str] = []
        for key, value in change.pairs():
            try:
                made = self._value(old.get(key), key, value, layer, (*path, key))
            except Fault as fault:
                self.faults += fault.diagnostics
                continue
            if made is None:
                values.pop(key, None)
            elif key in old:
                put_before[key], new_keys = [*new_keys, key], []
                values[key] = made
            else:
                new_keys.append(key)
                values[key] = made
        keys = [*(one for key in old for one in put_before.get(key, [key])), *new_keys]
        return Mapping.of({key: values[key] for key in keys if key in values}, old.span)

    def report_conflicts(self) -> None:
        """Two layers that know nothing of each other must not set one thing differently."""
        at: dict[_Path, list[_Write]] = {}
        inside: dict[_Path, list[_Write]] = {}
        for later in self._writes:
            around = _outer_paths(later.path)
            overlapping = [one for path in around for one in at.get(path, ())]
            overlapping += inside.get(later.path, ())
            at.setdefault(later.path, []).append(later)
            for path in around[:-1]:
                inside.setdefault(path, []).append(later)
            for earlier in overlapping:
                if not _disagree(earlier, later) or self._is_settled(earlier, later):
                    continue
                key = min(earlier.path, later.path, key=len)[-1]
                message = f'"{key}" of {self.subject} is also changed at {earlier.key.span}'
                hint = "keep one of the two changes"
                if earlier.layer != later.layer:
                    hint = "set it in the game that extends both, and that value is used"
                self.faults.append(Diagnostic("conflicting-change", message, later.key.span, hint))
                break

    def _note(self, write: _Write) -> None:
        self._writes.append(write)
        self._by_path.setdefault(write.path, []).append(write)

    def _is_settled(self, *writes: _Write) -> bool:
        return any(
            not last.is_list_edit and all(last.layer.builds_on(one.layer) for one in writes)
            for path in _outer_paths(max((one.path for one in writes), key=len))
            for last in self._by_path.get(path, ())
        )

    def _value(
        self, old: Node | None, key: Scalar, new: Node, layer: GameFolder, path: tuple[str, ...]
    ) -> Node | None:
        if isinstance(new, Mapping):
            if isinstance(old, Mapping):
                return self.changed(old, new, layer, path)
            if isinstance(old, Sequence) or _is_plainly_list_edit(new):
                self._note(_Write(layer, path, key, new, is_list_edit=True))
                return self._edited(items_of(old), new, layer, path)
        self._note(_Write(layer, path, key, new))
        return None if is_null(new) and old is not None else new

    def _edited(
        self, items: list[Node], edit: Mapping, layer: GameFolder, path: tuple[str, ...]
    ) -> Sequence:
        for key, _ in edit.pairs():
            if key not in _LIST_EDITS:
                message = f'"{path[-1]}" is a list, so it has no key "{key}"'
                hint = 'give the whole list, or use "add", "remove" or "change"'
                raise Fault.at(key.span, "unknown-key", message, hint)
        places: dict[int, Node] = dict(enumerate(items))
        changes = edit.get("change", Mapping())
        if not isinstance(changes, Mapping):
            hint = "as in change: {2: {cost: 5}}"
            message = '"change" needs the name or number of each item, and then its change'
            raise Fault.at(changes.span, "wrong-type", message, hint)
        added, removed = (self._by_others(verb, layer, path) for verb in ("add", "remove"))
        # The numbers are those that this layer knows, without what another has added.
        known = [at for at, item in places.items() if not any(item is one for one in added)]

        names = _Names(places)

        def place_of(wanted: Node) -> int:
            at = names.place_of(wanted)
            return _place_by_number(wanted, places, known, removed, path[-1]) if at is None else at

        for name, change in changes.pairs():
            at = place_of(name)
            # Another layer may have moved the item, so it is known by where it was typed.
            inner = (*path, f"{places[at].span}")
            places[at] = self._value(places[at], name, change, layer, inner) or change
            names.note(at)
        for item in items_of(edit.get("remove")):
            if item not in removed or _is_number(item):
                del places[place_of(item)]
        new = [item for item in items_of(edit.get("add")) if item not in added]
        return Sequence.of([*places.values(), *new], edit.span)

    def _by_others(self, verb: str, layer: GameFolder, path: tuple[str, ...]) -> list[Node]:
        """What layers that this one does not know have added to a list, or removed from it."""
        return [
            item
            for one in self._by_path.get(path, ())
            if isinstance(one.value, Mapping)
            if one.layer != layer and not layer.builds_on(one.layer)
            for item in items_of(one.value.get(verb))
        ]


def items_of(node: Node | None) -> list[Node]:
    """One item may stand for a list of one."""
    if node is None or is_blank(node) or is_null(node):
        return []
    return (
        [node] if isinstance(node, Mapping) else as_list(node) if isinstance(node, Scalar) else node
    )


def _is_plainly_list_edit(node: Mapping) -> bool:
    return bool(node) and all(
        key in ("add", "remove") and isinstance(value, Sequence) for key, value in node.items()
    )


def _outer_paths(path: _Path) -> list[_Path]:
    """The paths of all that hold a value, and then its own."""
    return [path[:length] for length in range(1, len(path) + 1)]


def _disagree(earlier: _Write, later: _Write) -> bool:
    """For two writes to one value, or to a value and a part of it."""
    if later.layer.builds_on(earlier.layer):
        return False
    shorter, longer = sorted((earlier, later), key=lambda one: len(one.path))
    if shorter.path != longer.path:
        return not shorter.is_list_edit
    return not (shorter.is_list_edit and longer.is_list_edit) and shorter.value != longer.value


class _Names:
    """Finds the items of a list by their names, while the list is being changed."""

    def __init__(self, items: dict[int, Node]) -> None:
        self._items = items
        self._places: dict[str, list[int]] = {}
        for place in items:
            self.note(place)

    def note(self, place: int) -> None:
        for name in _names(self._items[place]):
            self._places.setdefault(_plain(name), []).append(place)

    def place_of(self, wanted: Node) -> int | None:
        """The item that is typed the same, or else the one that has that name."""
        items, name = self._items, _plain(wanted) if isinstance(wanted, Scalar) else None
        likely = items if name is None else sorted(self._places.get(name, ()))
        places = [place for place in likely if place in items]
        same = (place for place in places if items[place] == wanted)
        named = (place for place in places if name and name in map(_plain, _names(items[place])))
        return next(chain(same, named), None)


def _place_by_number(
    wanted: Node, items: dict[int, Node], known: list[int], removed: list[Node], key: str
) -> int:
    if removed and (_is_number(wanted) or wanted in removed):
        message = f'this item of "{key}" may be gone, since the list loses one at {removed[0].span}'
        raise Fault.at(wanted.span, "conflicting-change", message, "give its name, if it has one")
    number = int(str(wanted)) if _is_number(wanted) and len(wanted) < 10 else 0
    if 1 <= number <= len(known) and isinstance(items.get(known[number - 1]), Mapping | Sequence):
        return known[number - 1]
    names = [name for item in items.values() for name in _names(item)]
    hint = did_you_mean(str(wanted), names, "give its name, or its number in the list")
    where = f", at {next(iter(items.values())).span}," if items else ""
    message = f'the list "{key}"{where} does not hold {describe(wanted)}'
    raise Fault.at(wanted.span, "unknown-reference", message, hint)


def _is_number(node: Node) -> bool:
    return isinstance(node, Scalar) and node.isdecimal()


def _names(item: Node) -> Iterable[str]:
    if isinstance(item, Mapping):
        return [one for key in ("id", "name", "roll") if isinstance(one := item.get(key), Scalar)]
    return dict.fromkeys([item, without_value(item)]) if isinstance(item, Scalar) else ()


def without_value(keyword: str) -> str:
    """Tough, for Tough(1) or Tough 1."""
    return _KEYWORD_VALUE.sub("", keyword)


def _plain(name: str) -> str:
    return snake_case(name) if name[:1].isalpha() else name.replace("–", "-")
