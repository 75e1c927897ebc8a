"""Schemas as plain JSON Schema with no `$ref`, for validation and for editors."""

from dataclasses import replace
from functools import cached_property
from typing import Any

import jsonschema_rs

from rulewright.frozen import frozen
from rulewright.kinds import inference, scalars
from rulewright.kinds.documents import Documents
from rulewright.kinds.keywords import SchemaNode, is_false
from rulewright.kinds.resolving import (
    flatten,
    is_record,
    is_standard_effects,
    refuse_endless,
    target,
    with_branch_fields,
    without_null_branch,
)
from rulewright.runtime.constraints import json_number
from rulewright.source.nodes import Mapping, Node, Scalar, Sequence, is_null

_LEFT_OUT = frozenset(
    {"$id", "$schema", "$defs", "definitions", "$ref", "allOf", "default", "examples"}
    | {"x-checks", "x-extends", "x-list", "x-player", "x-rule", inference.MENTIONS}
)
_NOTES = frozenset({"title", "description", "$comment", "x-hint", "x-print", "x-plural", "x-short"})
_CLOSING = frozenset({"additionalProperties", "unevaluatedProperties"})
# What each of these means depends on which of the others stand beside it.
_FAMILIES = (
    {"properties", "patternProperties", "additionalProperties"},
    {"items", "prefixItems"},
    {"contains", "minContains", "maxContains"},
    {"if", "then", "else"},
)


def of_record(
    documents: Documents, schema: SchemaNode, flattened: SchemaNode, given: frozenset[str]
) -> dict[str, Any]:
    """A record's JSON Schema, without `required`. `given` are keys that it has undeclared."""
    record = _Value(documents, flattened, 0, given)
    exact = _as_json(schema, record, is_binding=True) or {"not": {}}
    if all(isinstance(exact.get("properties", {}).get(key), dict) for key in record.fields):
        # Reading has refused every other key already.
        return {"properties": {}} | {
            key: value for key, value in exact.items() if key not in _CLOSING or value is not False
        }
    # Every field is listed on top, for those who look one up.
    fields: dict[str, Any] = {
        str(key): of_value(documents, field) if key in flattened.get("properties", ()) else {}
        for key, field in record.fields.items()
    }
    return {"properties": fields, "allOf": [exact]}


def of_value(documents: Documents, schema: SchemaNode) -> Any:
    return _as_json(schema, _Value(documents, schema, 1))


def allows_null(documents: Documents, schema: SchemaNode) -> bool:
    """Whether some part of a schema names null. `{minimum: 1}` is not meant to allow it."""
    if not inference.mentions_null(documents, schema):
        return False
    constraints = of_value(documents, schema)
    return jsonschema_rs.Draft202012Validator(constraints, offline=True).is_valid(None)


@frozen
class _Value:
    """A place in an entry, with the schema that it is read by, which types the literals there."""

    documents: Documents
    declared: SchemaNode
    depth: int
    given: frozenset[str] = frozenset()

    @cached_property
    def flat(self) -> SchemaNode:
        return flatten(self.documents, self.declared)

    @cached_property
    def types(self) -> list[str]:
        return inference.type_names(self.documents, self.flat)

    @cached_property
    def fields(self) -> dict[Any, SchemaNode]:
        if not self.is_record:
            return {}
        record = flatten(self.documents, self.flat, records=True)
        return inference.field_schemas(self.documents, with_branch_fields(self.documents, record))

    @property
    def is_record(self) -> bool:
        return self.depth == 0 or "$ref" in self.flat or is_record(self.flat)

    def item(self, otherwise: SchemaNode) -> "_Value":
        if "array" not in self.types or inference.typing_branches(self.flat):
            return self._inner(otherwise)
        return self._inner(inference.item_schema(self.documents, self.flat))

    def under(self, key: str | None, otherwise: SchemaNode) -> "_Value":
        if self.is_record or "object" not in self.types or inference.typing_branches(self.flat):
            return self._inner(self.fields.get(key, otherwise))
        return self._inner(inference.value_schema(self.documents, self.flat))

    def key(self) -> "_Value":
        return self._inner(SchemaNode.of({"type": ["string"]}, self.declared.span))

    def _inner(self, declared: SchemaNode) -> "_Value":
        refuse_endless(declared, self.depth)
        return replace(self, declared=declared, depth=self.depth + 1, given=frozenset())


def _as_json(schema: SchemaNode, about: _Value, depth: int = 0, *, is_binding: bool = False) -> Any:
    """A record inside a record is only `object` here: each is validated by its own schema.

    `is_binding` is for what always holds for the record itself, whose `required` is the reader's.
    """
    refuse_endless(schema, depth)
    if is_false(schema):
        return False
    if is_standard_effects(schema):
        # Reading checks them, and a limit here would also bind a game's own field of that name.
        return {"description": str(flatten(about.documents, schema)["description"])}
    if about.depth and not depth and schema.span == about.declared.span and is_record(about.flat):
        return _any_record(about.flat)
    schema, nullable = without_null_branch(schema)
    result = {
        str(key): _keyword(key, schema, about, depth + 1)
        for key in schema
        if key not in _LEFT_OUT and not (is_binding and key == "required")
    }
    if "oneOf" in result and "anyOf" not in result and _branches_look_alike(schema, about):
        result["anyOf"] = result.pop("oneOf")
    if about.given and result.keys() & _CLOSING:
        result["properties"] = {key: {} for key in sorted(about.given)} | result.get(
            "properties", {}
        )
    parts = list(schema.get("allOf", ()))
    if "$ref" in schema:
        found = target(about.documents, schema["$ref"])[1]
        if is_record(found) and not _narrows(found, about):
            _join(result, _any_record(found))
        else:
            parts.insert(0, found)
    for part in parts:
        _join(result, _as_json(part, about, depth + 1, is_binding=is_binding))
    for part in nullable:
        _join(result, _or_null(_as_json(part, about, depth + 1, is_binding=is_binding)))
    return result


def _or_null(constraints: Any) -> dict[str, Any]:
    """Allows null as well. It avoids `anyOf`, whose errors do not say what is wrong."""
    if not constraints or constraints.keys() & {"allOf", "anyOf", "oneOf", "not", "if", "const"}:
        return {"if": {"type": "null"}, "else": constraints}
    widened = dict(constraints)
    if names := constraints.get("type"):
        widened["type"] = sorted({"null", *([names] if isinstance(names, str) else names)})
    if "enum" in constraints:
        widened["enum"] = [*constraints["enum"], None]
    return widened


def _keyword(key: str, schema: SchemaNode, about: _Value, depth: int) -> Any:
    value = schema[key]
    match key:
        case "enum":
            return [_literal(node, schema, about) for node in value]
        case "const":
            return _literal(value, schema, about)
        case "type":
            return str(value[0]) if len(value) == 1 else sorted(set(map(str, value)))
        case "properties":
            return {str(name): _as_json(one, about.under(name, one)) for name, one in value.items()}
        case "patternProperties":
            return {str(name): _as_json(one, about.under(None, one)) for name, one in value.items()}
        case "additionalProperties" | "unevaluatedProperties":
            return _as_json(value, about.under(None, value))
        case "propertyNames":
            return _as_json(value, about.key())
        case "items" | "contains" | "unevaluatedItems":
            return _as_json(value, about.item(value))
        case "prefixItems":
            return [_as_json(one, about.item(one)) for one in value]
    return _plain(value, about, depth)


def _plain(value: object, about: _Value, depth: int) -> Any:
    if isinstance(value, SchemaNode):
        return _as_json(value, about, depth)
    if isinstance(value, dict):
        return {str(key): _plain(inner, about, depth) for key, inner in value.items()}
    if isinstance(value, list):
        return [_plain(inner, about, depth) for inner in value]
    return str(value) if isinstance(value, str) else value


def _any_record(record: SchemaNode) -> dict[str, Any]:
    notes = {key: str(record[key]) for key in ("title", "description") if key in record}
    return notes | {"type": ["null", "object"] if "null" in record.get("type", ()) else "object"}


def _narrows(record: SchemaNode, about: _Value) -> bool:
    """Whether a record's schema is borrowed by another record, and is not the one read here."""
    if "$ref" in about.flat:
        return target(about.documents, about.flat["$ref"])[1].span != record.span
    return about.is_record


def _branches_look_alike(schema: SchemaNode, about: _Value) -> bool:
    """Any record is `object` here, and any reference text, so reading has to tell them apart."""
    branches = (flatten(about.documents, one) for one in schema["oneOf"])
    return not about.is_record and any(one.keys() & {"$ref", "x-ref"} for one in branches)


def _join(result: dict[str, Any], part: Any) -> None:
    """Adds a part of `allOf`: in line where that means the same, so that editors can show it."""
    if part is not False:
        shared = (result.keys() & part.keys()) - _NOTES
        if (
            all(result[key] == part[key] and key not in ("const", "enum") for key in shared)
            and not any(family & result.keys() and family & part.keys() for family in _FAMILIES)
            and not part.keys() & {"unevaluatedProperties", "unevaluatedItems"}
        ):
            result |= {key: value for key, value in part.items() if key not in result}
            return
        if "x-hint" in result:
            part = part | {"x-hint": result["x-hint"]}
    result["allOf"] = [*result.get("allOf", ()), part]


def _literal(node: Node, schema: SchemaNode, about: _Value) -> Any:
    """A value in `enum` or `const`, read as the same words in an entry would be."""
    if not isinstance(node, Scalar):
        unknown = SchemaNode.of({}, node.span)
        if isinstance(node, Sequence):
            return [_literal(one, unknown, about.item(_only(one))) for one in node]
        assert isinstance(node, Mapping)
        return {
            str(key): _literal(one, unknown, about.under(key, _only(one)))
            for key, one in node.items()
        }
    if is_null(node):
        is_word = schema.get("type") == ["string"] or (
            "null" not in about.flat.get("type", ()) and node in inference.choices(about.flat)
        )
        return str(node) if is_word and not _has_both_nulls(about.flat) else None
    guessed = inference.guessed_types([node])
    types = [name for name in schema.get("type", ()) if name != "null"] or about.types
    if "x-derive" in about.flat and not about.flat.keys() & {"type", "enum"}:
        types = guessed
    is_number = guessed[0] in ("integer", "number")
    if ("number" in types and is_number) or ("integer" in types and guessed == ["integer"]):
        return json_number(scalars.number(node, "this value"))
    if "boolean" in types and ("string" not in types or _is_yes_or_no(node)):
        return scalars.boolean(node, "this value")
    if "string" in types or not {"integer", "number"} & set(types):
        return str(node)
    return json_number(scalars.number(node, "this value"))


def _only(node: Node) -> SchemaNode:
    return SchemaNode.of({"const": node}, node.span)


def _has_both_nulls(schema: SchemaNode) -> bool:
    return len(inference.choices(schema)) < len(inference.literals(schema))


def _is_yes_or_no(word: Scalar) -> bool:
    return not word.quoted and word.lower() in ("true", "false", "yes", "no", "on", "off")
