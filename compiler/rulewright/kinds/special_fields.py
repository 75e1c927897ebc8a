"""What a schema may not do with the fields that the compiler itself acts on."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rulewright.diagnostics import Fault, Snippet
from rulewright.kinds.common import COMMON_FIELDS
from rulewright.kinds.forms import Form
from rulewright.model.core_kinds import KEYWORD
from rulewright.model.types import Field, ListOf, Named, Primitive, present, titles_in

EFFECT_TITLE = "StandardEffect"
_OF_KEYWORDS = frozenset({"takes", "number", "dice", "x", "without_value"})


def check_special_fields(form: Form, properties: Mapping[Any, object]) -> None:
    shape = form.shape
    for key in properties:
        if (field := shape.by_key.get(key)) is None or key in form.standard_keys:
            continue
        if shape.core is KEYWORD and key in _OF_KEYWORDS:
            message = f'every keyword has "{key}" already'
            raise Fault.at(key.span, "bad-schema", message, "give this field another name")
        if EFFECT_TITLE in titles_in(field.type) and (
            key != "effects" or field.type != ListOf(Named(EFFECT_TITLE)) or field.derive
        ):
            message = 'effects go in a field of their own, called "effects"'
            raise Fault.at(key.span, "bad-schema", message, "write effects: {$ref: std:effects}")


def kept_common(field: Field, declared: list[Snippet]) -> Field:
    """A schema may narrow a field that every entry has, but not change what it is."""
    key = next((key for key in declared if key == field.key), None)
    if key == "allow":
        raise Fault.at(
            key.span, "bad-schema", '"allow" silences warnings, so no field can have that name'
        )
    if (common := COMMON_FIELDS.get(field.key)) is None:
        return field
    texts = {Primitive.STR, Primitive.PROSE, Primitive.IMAGE}
    given, wanted = present(field.type), present(common.type)
    if key and (field.derive or (given != wanted and not {given, wanted} <= texts)):
        message = (
            f'every entry has "{key}" already, and a schema cannot change its type or derive it'
        )
        raise Fault.at(key.span, "bad-schema", message, "give this field another name")
    return replace(field, type=common.type, default=common.default, inherited=True)
