"""JSON Schema's verdict on a typed record, in a designer's words."""

from collections.abc import Iterator
from fractions import Fraction
from typing import TYPE_CHECKING, Any

import jsonschema_rs

from rulewright.diagnostics import Diagnostic, did_you_mean
from rulewright.kinds.shapes import Form
from rulewright.kinds.typed import Reference, TypedRecord, Unread
from rulewright.model.types import json_number
from rulewright.source.nodes import Mapping, Node, Sequence, describe

if TYPE_CHECKING:
    from jsonschema import ValidationError

_DEMANDS = {
    "minimum": "be at least {}",
    "maximum": "be at most {}",
    "exclusiveMinimum": "be more than {}",
    "exclusiveMaximum": "be less than {}",
    "multipleOf": "be a multiple of {}",
    "const": "be {}",
}
_SIZES = {
    "minItems": ("at least", "item"),
    "maxItems": ("at most", "item"),
    "minProperties": ("at least", "key"),
    "maxProperties": ("at most", "key"),
    "minLength": ("at least", "character"),
    "maxLength": ("at most", "character"),
}


class Validator:
    """jsonschema-rs screens every record; jsonschema, far slower, explains those that fail."""

    def __init__(self) -> None:
        self._screens: dict[Form, jsonschema_rs.Draft202012Validator] = {}

    def faults(self, record: TypedRecord) -> list[Diagnostic]:
        """Also marks the fields at fault as broken."""
        form = record.form
        if form not in self._screens:
            self._screens[form] = _screen(form.constraints)
        data = plain(record)
        if self._screens[form].is_valid(data):
            return []
        was_whole = not record.broken
        faults = []
        for error in _errors(form.constraints, data):
            key = str(error.absolute_path[0]) if error.absolute_path else None
            if key is None and not was_whole:
                continue
            if key is not None:
                record.values.pop(key, None)
            if key not in record.broken or len(error.absolute_path) > 1:
                faults.append(_explain(error, record))
            if key is not None:
                record.broken.add(key)
        return faults


def plain(value: Any) -> Any:
    kind = type(value)
    if kind is str or kind is int or kind is bool:
        return value
    if kind is TypedRecord:
        fields = value.shape.by_key
        return {
            key: plain(inner)
            for key, inner in value.values.items()
            if inner is not None and not fields[key].inferred
        }
    if kind is list:
        return [plain(inner) for inner in value]
    if kind is dict:
        return {str(key): plain(inner) for key, inner in value.items()}
    if isinstance(value, Fraction):
        return json_number(value)
    return str(value.id if kind is Reference else value.text if kind is Unread else value)


def _screen(schema: dict[str, Any]) -> jsonschema_rs.Draft202012Validator:
    return jsonschema_rs.Draft202012Validator(schema, offline=True, validate_formats=False)


def _errors(schema: dict[str, Any], data: object) -> Iterator["ValidationError"]:
    import jsonschema
    from referencing import Registry

    # Python's own regular expressions can run for ever, and its floats misjudge multiples.
    def as_screened(keyword: str) -> Any:
        def check(_: object, demand: object, value: Any, __: object) -> Iterator["ValidationError"]:
            if not _screen({keyword: demand}).is_valid(value):
                yield jsonschema.ValidationError(keyword)

        return check

    keywords = {keyword: as_screened(keyword) for keyword in ("pattern", "multipleOf")}
    explainer = jsonschema.validators.extend(jsonschema.Draft202012Validator, keywords)  # type: ignore[no-untyped-call]
    for error in explainer(schema, registry=Registry()).iter_errors(data):
        fitting = [inner for inner in error.context if inner.validator != "type"]
        yield fitting[0] if len(fitting) == 1 else error


def _explain(error: "ValidationError", record: TypedRecord) -> Diagnostic:
    node = _node_at(record, list(error.absolute_path))
    keys = [step for step in error.absolute_path if isinstance(step, str)]
    subject = f'"{keys[-1]}"' if keys else f"this {record.shape.name}"
    keyword, schema = str(error.validator), error.schema
    demand: Any = error.validator_value
    value: Any = error.instance
    hint = schema.get("x-hint") if isinstance(schema, dict) else None
    if keyword in _DEMANDS:
        message = f"{subject} must {_DEMANDS[keyword].format(demand)}, not {value}"
    elif keyword in _SIZES:
        bound, unit = _SIZES[keyword]
        message = (
            f"{subject} must have {bound} {demand} {unit}{'s' * (demand != 1)}, not {len(value)}"
        )
    elif keyword == "enum":
        message = f'{subject} cannot be "{value}"'
        hint = hint or did_you_mean(str(value), map(str, demand))
    elif keyword == "uniqueItems":
        repeat = next(place for place, one in enumerate(value) if one in value[:place])
        node = node[repeat] if isinstance(node, Sequence) else node
        message = f"{subject} has {describe(node)} twice"
    elif keyword == "pattern":
        message = f"{subject} cannot be {describe(node)}"
        hint = hint or f"it must match the pattern {demand}"
    elif keyword in ("required", "dependentRequired"):
        if keyword == "dependentRequired":
            demand = [key for given, keys in demand.items() if given in value for key in keys]
        missing = (f'"{key}"' for key in dict.fromkeys(demand) if key not in value)
        message = f"{subject} needs {' and '.join(missing)}"
    elif keyword in ("oneOf", "anyOf") and all("required" in branch for branch in demand):
        choices = " or ".join(" and ".join(branch["required"]) for branch in demand)
        message = f"{subject} needs {'either ' * (keyword == 'oneOf')}{choices}"
    else:
        message = f"{subject} is not one of the things that its schema allows"
        hint = hint or (schema.get("description") if isinstance(schema, dict) else None)
    return Diagnostic("invalid-value", message, node.span, hint)


def _node_at(record: TypedRecord, path: list[str | int]) -> Node:
    node: Node = record.node
    if path and path[0] not in record.node:
        node = Mapping.of(record.form.defaults, node.span)
    for step in path:
        if isinstance(node, Mapping) and step in node:
            node = node[str(step)]
        elif isinstance(node, Sequence) and isinstance(step, int):
            node = node[step]
    return node
