"""A shape together with the constraints and defaults that are needed to read its YAML."""

from dataclasses import dataclass, replace
from typing import Any

from rulewright import limits
from rulewright.diagnostics import Fault, Snippet
from rulewright.frozen import frozen
from rulewright.model.core_kinds import ORDINARY
from rulewright.model.names import identifier, label
from rulewright.model.patterns import matches
from rulewright.model.rules import InputSource
from rulewright.model.shapes import Shape
from rulewright.model.types import Field
from rulewright.source.nodes import Node, Scalar


@frozen
class Signature:
    """From `x-rule`."""

    inputs: tuple[InputSource, ...]
    result: Snippet


@dataclass(eq=False)
class Form:
    shape: Shape
    constraints: dict[str, Any]
    """JSON Schema for all but the required and unknown keys."""
    defaults: dict[str, Node]
    is_own: bool
    """From the game's `schemas/`."""
    standard_keys: frozenset[str]
    """The fields that a standard schema declares and the game leaves alone."""
    nullable: frozenset[str]
    """The fields whose schema allows `null`."""
    signatures: dict[str, Signature]
    """For each `x-rule` field, by its key."""
    patterned: tuple[Field, ...] = ()
    """A model field for each of the `patternProperties`, with the pattern as its key."""
    is_final: bool = False
    """Classes have been made from the shape, so it can gain no more fields."""

    @property
    def may_fail(self) -> bool:
        """Whether an entry can say `must_fail`. A game's own field of that name wins."""
        is_taken = "must_fail" in self.shape.by_key or self.model_for("must_fail")
        return bool(self.shape.plural) and self.shape.core is ORDINARY and not is_taken

    def model_for(self, key: str) -> Field | None:
        return next((one for one in self.patterned if matches(one.key, key)), None)

    def field_by_pattern(self, key: Scalar) -> Field | None:
        """Makes a field of a key that the schema does not name, if a pattern takes it."""
        model = self.model_for(key)
        if model is None or self.is_final:
            return None
        shape = self.shape
        field = replace(model, key=str(key), attribute=identifier(str(key)), label=label(key))
        check_name(key, shape.by_attribute.get(field.attribute), "unknown-key")
        if len(shape.fields) >= limits.RECORD_FIELDS:
            message = f"{shape.name} has more than the limit of {limits.RECORD_FIELDS:,} fields"
            hint = "put such keys in a map: a field that has additionalProperties and no properties"
            raise Fault.at(key.span, "limit", message, hint)
        self.shape = replace(shape, fields=(*shape.fields, field))
        return field


def check_name(key: Scalar, namesake: Field | None, code: str) -> None:
    """`namesake` is the earlier field that has the same name in Python, if there is one."""
    if not key.strip() or {"{", "}"} & set(key):
        raise Fault.at(key.span, code, "a field needs a name, with no { or } in it")
    if namesake:
        raise Fault.at(key.span, code, f'"{key}" is "{namesake.key}" to Python')
