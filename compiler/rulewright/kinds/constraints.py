"""Resolved schemas as plain JSON Schema, for validation and for editors."""

from typing import Any

from rulewright import limits
from rulewright.diagnostics import Fault
from rulewright.kinds import scalars
from rulewright.kinds.documents import Documents
from rulewright.kinds.keywords import NULLABLE, Schema, is_false
from rulewright.kinds.resolving import flatten, is_record
from rulewright.model.types import json_number
from rulewright.source.nodes import Mapping, Node, Scalar, Sequence

_LEFT_OUT = frozenset(
    {
        "$id",
        "$schema",
        "$defs",
        "definitions",
        "$ref",
        "x-extends",
        "x-list",
        "x-player",
        "default",
        "examples",
        NULLABLE,
    }
)
_CONDITIONS = frozenset(
    {"if", "then", "else", "not", "allOf", "anyOf", "oneOf", "dependentSchemas"}
)


def as_json(
    documents: Documents, schema: Schema, about: Schema | None = None, depth: int = 0
) -> Any:
    """A record inside a record is only `object` here: each is validated by its own schema.

    A condition is `about` another schema, which gives its literals their type.
    """
    if depth > limits.NESTING:
        raise Fault.at(schema.span, "bad-schema", "this schema refers to itself without end")
    if is_false(schema):
        return False
    if about is not None and about is not schema:
        about = flatten(documents, about, records=True)
        schema = flatten(documents, schema, records=is_record(about))
    else:
        schema = about = flatten(documents, schema)
    types = schema.get("type") or about.get("type")
    if not types and "enum" in about:
        types = guessed_types(about["enum"])

    def plain(value: object, about: Schema | None) -> Any:
        if isinstance(value, Schema):
            return as_json(documents, value, about, depth + 1)
        if isinstance(value, dict):
            return {str(key): plain(inner, about) for key, inner in value.items()}
        if isinstance(value, list):
            return [plain(inner, about) for inner in value]
        return str(value) if isinstance(value, str) else value

    result: dict[str, Any] = {"type": "object"} if "$ref" in schema else {}
    for key, value in schema.items():
        if key == "enum":
            result["enum"] = [literal(node, types or guessed_types(value)) for node in value]
        elif key == "const":
            result["const"] = literal(value, types or guessed_types([value]))
        elif key == "type":
            result["type"] = str(value[0]) if len(value) == 1 else sorted(set(map(str, value)))
        elif key == "properties":
            fields = about.get("properties", {})
            result["properties"] = {
                str(name): plain(one, fields.get(name)) for name, one in value.items()
            }
        elif key in ("items", "contains"):
            result[str(key)] = plain(value, about.get("items"))
        elif (
            key == "oneOf"
            and not is_record(about)
            and any(one.keys() & {"$ref", "x-ref"} for one in value)
        ):
            result["anyOf"] = plain(value, about)
        elif key not in _LEFT_OUT:
            result[str(key)] = plain(value, about if key in _CONDITIONS else None)
    return result


def guessed_types(nodes: list[Node]) -> list[str]:
    """The type of an `enum` that names none: numbers or true and false if all are, else text."""
    words = [node for node in nodes if isinstance(node, Scalar) and not node.quoted]
    if len(words) == len(nodes):
        if all(word.lower() in ("true", "false") for word in words):
            return ["boolean"]
        for name, form in (("integer", scalars.INTEGER), ("number", scalars.NUMBER)):
            if all(form.fullmatch(word) for word in words):
                return [name]
    return ["string"]


def literal(node: Node, types: list[str]) -> Any:
    if isinstance(node, Sequence):
        return [literal(item, guessed_types([item])) for item in node]
    if isinstance(node, Mapping):
        return {str(key): literal(item, guessed_types([item])) for key, item in node.items()}
    if "string" in types and not {"integer", "number"} & set(guessed_types([node])) & set(types):
        return str(node)
    if "null" in types and node.lower() in ("null", "~", ""):
        return None
    if "boolean" in types:
        return scalars.boolean(node, "this value")
    number = scalars.number(node, "this value")
    return json_number(number)
