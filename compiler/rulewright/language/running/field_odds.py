"""The odds of a record, one field at a time."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from operator import attrgetter
from typing import Any

from rulewright.diagnostics import Snippet, did_you_mean
from rulewright.frozen import frozen
from rulewright.language.running.evaluator import Evaluator, Expression
from rulewright.language.syntax.places import Place
from rulewright.language.typing.relations import describe
from rulewright.model.core_kinds import ROW
from rulewright.model.names import identifier
from rulewright.model.program import Member, Node, RuleCall
from rulewright.model.types import Named, Type


@frozen
class RecordField:
    path: str
    """As an expression reads it from the record: `light`, or `first.fate` in an inner record."""
    type: Type
    inside: "RecordField | None" = None
    """The field that holds its record, if that is an inner one."""

    def of(self, record: Node) -> Node:
        """The expression that reads it."""
        owner = self.inside.of(record) if self.inside else record
        return Member(self.type, owner, self.path.rpartition(".")[2])

    def odds(self, whole: Mapping[Any, Fraction]) -> dict[object, Fraction]:
        """Its own odds, from those of the whole record."""
        read = attrgetter(self.path)
        found: dict[Any, Fraction] = {}
        for record, chance in whole.items():
            value = read(record)
            found[value] = found.get(value, 0) + chance
        try:
            return dict(sorted(found.items()))
        except TypeError:
            return found


def odds_by_field(
    evaluator: Evaluator,
    expression: Expression,
    fields: Sequence[RecordField],
    bindings: Mapping[str, object] | None = None,
    about: str = "",
) -> list[dict[object, Fraction]]:
    """The odds of each of `fields`. Raises Fault."""
    formula = expression.formula
    if len(fields) > 1 and not (isinstance(formula.body, RuleCall) and formula.body.rule.record):
        whole = expression.odds(bindings or {}, about)
        return [field.odds(whole) for field in fields]
    # A field of a rule's result needs only its own steps, which may be far less work.
    alone = (replace(formula, body=field.of(formula.body)) for field in fields)
    return [
        evaluator.expression(expression.source, one).odds(bindings or {}, about) for one in alone
    ]


def is_record(evaluator: Evaluator, type_: Type) -> bool:
    """An entry or a table's row is known by its name or text, so it does not count."""
    shape = evaluator.declarations.shape(type_)
    return bool(shape and not shape.plural and shape.core is not ROW)


def record_fields(
    evaluator: Evaluator, expression: Expression, wanted: Sequence[Snippet] = ()
) -> list[RecordField]:
    """The `wanted` fields of what an expression gives, or else all. Raises Fault."""
    place = Place.whole(expression.source)
    if evaluator.declarations.shape(expression.type) is None:
        message = f"{place.brief} is {describe(expression.type)}, which has no fields"
        raise place.fault("wrong-type", message)
    known = list(_fields(evaluator, expression.type, place))
    if not wanted:
        return known
    chosen = []
    for name in wanted:
        path = ".".join(map(identifier, name.strip().split(".")))
        if not (found := [one for one in known if f"{one.path}.".startswith(f"{path}.")]):
            hint = did_you_mean(name, [one.path for one in known])
            message = f'{describe(expression.type)} has no field "{name}"'
            raise Place.whole(name).fault("unknown-field", message, hint)
        chosen += found
    return list(dict.fromkeys(chosen))


def _fields(
    evaluator: Evaluator, type_: Type, place: Place, outer: tuple[RecordField, ...] = ()
) -> Iterator[RecordField]:
    """An inner record gives its own fields in its place."""
    world = evaluator.declarations
    shape = world.shape(type_)
    assert shape and isinstance(type_, Named)
    for field in shape.fields:
        path = f"{outer[-1].path}.{field.attribute}" if outer else field.attribute
        held = world.field_type(type_, shape, field, place)
        found = RecordField(path, held, outer[-1] if outer else None)
        if is_record(evaluator, held) and all(one.type != held for one in outer):
            yield from _fields(evaluator, held, place, (*outer, found))
        else:
            yield found
