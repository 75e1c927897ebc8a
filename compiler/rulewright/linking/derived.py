"""Fields that `x-derive` computes."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from rulewright.diagnostics import Fault
from rulewright.kinds.forms import Form
from rulewright.kinds.typed import TypedRecord
from rulewright.kinds.values import ValueReader, heading
from rulewright.language import Evaluator, show
from rulewright.model.shapes import Shape
from rulewright.model.types import (
    Field,
    ListOf,
    MapOf,
    Maybe,
    Named,
    OneOf,
    Primitive,
    Type,
    present,
)


class DerivedFields:
    def __init__(
        self,
        forms: Mapping[str, Form],
        evaluator: Callable[[], Evaluator],
        realise: Callable[[object, Any], object],
    ) -> None:
        self.value_reader = ValueReader(forms)
        self.evaluator = evaluator
        self.realise = realise

    def value(
        self, made: object, shape: Shape, field: Field, record: TypedRecord | None, about: str
    ) -> object:
        expression = self.evaluator().derived(shape, shape.by_key[field.key])
        value = expression.value({expression.formula.variables[0].name: made}, about)
        if record is None:
            return value
        if (typed := record.get(field.key)) is not None:
            if field.inferred:
                typed = self.value_reader.value(typed, present(expression.type), f'"{field.key}"')
            if (given := self.realise(typed, made)) != value:
                message = f'"{field.key}" is {show(given)} here, but works out as {show(value)}'
                hint = f"leave it out: it is computed as {field.derive}"
                raise Fault.at(
                    record.node.get(field.key, record.node).span, "derived-mismatch", message, hint
                )
        if value is not None:
            span = heading(record.node)
            if faults := self.value_reader.validator.derived_faults(record, field.key, value, span):
                raise Fault(*faults)
        return value

    def with_types(self, shape: Shape, known: Mapping[str, Shape]) -> Shape:
        """Fills in the type of each derived field whose schema names none."""
        return replace(
            shape,
            fields=tuple(
                self._typed(shape, one, known) if one.inferred else one for one in shape.fields
            ),
        )

    def _typed(self, shape: Shape, field: Field, known: Mapping[str, Shape]) -> Field:
        assert field.derive
        type_ = self.evaluator().derived(shape, field).type
        if not _can_be_stored(type_, known):
            hint = "take one field of a rule's result, or build a record that has a schema"
            raise Fault.at(
                field.derive.span, "bad-schema", "a field cannot hold what this gives", hint
            )
        return replace(field, type=type_)


def _can_be_stored(type_: Type, known: Mapping[str, Shape]) -> bool:
    match type_:
        case Named(title):
            return title in known
        case ListOf(inner) | MapOf(inner) | Maybe(inner):
            return _can_be_stored(inner, known)
        case OneOf(members):
            return all(_can_be_stored(member, known) for member in members)
    return isinstance(type_, Primitive)
