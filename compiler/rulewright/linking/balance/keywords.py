"""The keywords and abilities that an entry has, and copies of it that each lack one."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from rulewright.language import Evaluator, Expression, show
from rulewright.model.names import label
from rulewright.model.program import Affected, Member, Node, Rule
from rulewright.model.types import Field, Named
from rulewright.runtime.entries import Entry

_KEYWORD_FIELDS = ("keywords", "abilities", "traits")
_DEPTH = 2
"""A unit's weapon is one step from it, and that weapon's ammunition two."""


class Keywords:
    """A keyword here is anything that an entry can be without, by the name that it prints as.

    That is an item of `keywords`, `abilities` or `traits`, a word in a list such as `tags`, the
    effects of anything else, and a yes-or-no field of the entry itself. Fields that the rule never
    reads can add nothing, so they are not tried.
    """

    def __init__(self, evaluator: Evaluator, score: Expression) -> None:
        self._world = evaluator.declarations
        self._read = _attributes_read(evaluator, score.formula.body)

    def copies(self, entry: Entry) -> dict[str, Entry]:
        """The entry without each of its keywords, wherever it or its weapons have that one."""
        names = dict.fromkeys(self._names(entry, _DEPTH))
        found = {name: self._without(entry, name, _DEPTH) for name in names}
        for field in self._fields(entry):
            if getattr(entry, field.attribute) is True:
                name = field.label or label(field.key)
                changes: dict[str, Any] = {field.attribute: False}
                found[name] = replace(found.get(name, entry), **changes)
        return found

    def _fields(self, holder: object) -> list[Field]:
        shape = self._world.shape(Named(type(holder).__name__))
        fields = shape.fields if shape and shape.core.base is None else ()
        return [field for field in fields if field.attribute in self._read and not field.derive]

    def _names(self, holder: object, depth: int) -> Iterator[str]:
        for field in self._fields(holder):
            value = getattr(holder, field.attribute)
            for item in value if isinstance(value, tuple) else (value,):
                if isinstance(value, tuple) and (name := _keyword(holder, field, item)):
                    yield name
                elif depth:
                    yield from self._names(item, depth - 1)

    def _without(self, holder: Any, name: str, depth: int) -> Any:
        """What does not hold the keyword stays the very same object."""
        if depth < 0 or name not in self._names(holder, depth):
            return holder
        changes = {}
        for field in self._fields(holder):
            if isinstance(value := getattr(holder, field.attribute), tuple):
                kept = (item for item in value if _keyword(holder, field, item) != name)
                changes[field.attribute] = tuple(self._without(k, name, depth - 1) for k in kept)
            else:
                changes[field.attribute] = self._without(value, name, depth - 1)
        return replace(holder, **changes)


def _keyword(holder: object, field: Field, item: object) -> str | None:
    """The name of the keyword that an item of a list is, if it is one."""
    if field.key == "effects" and not isinstance(item, str):
        return getattr(holder, "name", None) or label(field.key)
    return show(item) if field.key in _KEYWORD_FIELDS or isinstance(item, str) else None


def _attributes_read(evaluator: Evaluator, body: Node) -> set[str]:
    """The name of every field that an expression can come to read, in whatever kind."""
    program = evaluator.program().value
    assert program
    read: set[str] = set()
    seen: set[Rule] = set()
    waiting = [body]
    while waiting:
        for node in waiting.pop().walk():
            for rule in set(node.called) - seen:
                seen.add(rule)
                waiting += (rule.body, *(one.default for one in rule.inputs if one.default))
            if isinstance(node, Affected):
                read.add("effects")
            elif isinstance(node, Member) and node.attribute not in read:
                read.add(node.attribute)
                derived = (d for d in program.derived if d.field.attribute == node.attribute)
                waiting += (one.formula.body for one in derived)
    return read
