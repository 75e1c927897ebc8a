"""Resolved schemas as plain JSON Schema, for validation and for editors."""

from typing import Any

from rulewright import limits
from rulewright.diagnostics import Fault
from rulewright.kinds import scalars
from rulewright.kinds.documents import Documents
from rulewright.kinds.keywords import Schema, is_false
from rulewright.kinds.resolving import flatten
from rulewright.source.nodes import Mapping, Node, Scalar, Sequence

_LEFT_OUT = frozenset({"$id", "$schema", "$defs", "definitions", "$ref", "x-extends", "x-list"})


def as_json(
    documents: Documents, schema: Schema, types: list[str] | None = None, depth: int = 0
) -> Any:
    """A record inside a record is only `object` here: each is validated by its own schema.

    `types` types the literals of a schema that names none itself.
    """
    if depth > limits.NESTING:
        raise Fault.at(schema.span, "bad-schema", "this schema refers to itself without end")
    if is_false(schema):
        return False
    schema = flatten(documents, schema)
    types = schema.get("type", types)

    def plain(value: object, types: list[str] | None) -> Any:
        if isinstance(value, Schema):
            return as_json(documents, value, types, depth + 1)
        if isinstance(value, dict):
            return {str(key): plain(inner, None) for key, inner in value.items()}
        if isinstance(value, list):
            return [plain(inner, types) for inner in value]
        return str(value) if isinstance(value, str) else value

    result: dict[str, Any] = {"type": "object"} if "$ref" in schema else {}
    for key, value in schema.items():
        if key == "enum":
            result["enum"] = [literal(node, types or guessed_types(value)) for node in value]
        elif key == "const":
            result["const"] = literal(value, types or guessed_types([value]))
        elif key == "type":
            result["type"] = str(value[0]) if len(value) == 1 else sorted(set(map(str, value)))
        elif key == "oneOf" and any("$ref" in branch or "x-ref" in branch for branch in value):
            result["anyOf"] = plain(value, types)
        elif key not in _LEFT_OUT and key not in ("default", "examples"):
            result[str(key)] = plain(value, None if key in ("items", "contains") else types)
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
    return int(number) if number.denominator == 1 else float(number)
