"""One JSON Schema for all of a game's files, as loose as the compiler is about scalars."""

from typing import Any

from rulewright.kinds.reading import TypedGame
from rulewright.kinds.shapes import Form
from rulewright.model.types import ListOf, MapOf, Named, OneOf, Primitive, Type, present

# An editor guesses types as YAML does, so `motto: no` and `range: 30` reach it as no string.
_ANY_SCALAR = ["string", "number", "boolean"]
_KEPT = ("title", "description", "minimum", "maximum", "minItems", "maxItems", "uniqueItems")
_ALLOW = {
    "type": "object",
    "additionalProperties": {"type": "string"},
    "description": "Warning codes to silence, each with the reason.",
}


def editor_schema(game: TypedGame) -> dict[str, Any]:
    writer = _Writer(game)
    lists = {
        form.shape.plural: {
            "description": form.shape.description,
            "type": ["array", "null"],
            "items": writer.definition(title),
        }
        for title, form in sorted(game.forms.items())
        if form.shape.plural
    }
    content = {
        "properties": lists,
        "patternProperties": {"^[._]": {}},
        "additionalProperties": False,
    }
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "type": ["object", "null"],
        "if": {"type": "object", "required": ["id"]},
        "then": writer.definition(game.settings.shape.title),
        "else": content,
        "$defs": dict(sorted(writer.definitions.items())),
    }


class _Writer:
    def __init__(self, game: TypedGame) -> None:
        self.game = game
        self.definitions: dict[str, Any] = {}

    def definition(self, title: str) -> dict[str, str]:
        if title not in self.definitions:
            self.definitions[title] = {}
            self.definitions[title] = self._record(self.game.forms[title])
        return {"$ref": f"#/$defs/{title}"}

    def _record(self, form: Form) -> dict[str, Any]:
        shape = form.shape
        properties: dict[str, Any] = {}
        for field in shape.fields:
            declared = form.constraints["properties"][field.key]
            properties[field.key] = (
                {} if field.inferred else self._value(present(field.type), declared)
            )
        if shape.plural:
            properties["allow"] = _ALLOW
        if shape.standard == "card" and "rank" in properties:
            properties["rank"] = properties["rank"] | {"type": [*_ANY_SCALAR, "array"]}
        if shape.standard == "table":
            rows = [title for title, one in self.game.forms.items() if one.shape.standard == "row"]
            properties["rows"]["items"] = {
                "anyOf": [{"type": _ANY_SCALAR}, *map(self.definition, rows)]
            }
        return {
            "description": shape.description,
            "type": ["object", *_ANY_SCALAR] if shape.short else "object",
            "properties": properties | {"<<": {}},
            "required": [
                field.key
                for field in shape.fields
                if field.required and not (field.inherited and field.key in ("id", "name"))
            ],
            "additionalProperties": False,
        }

    def _value(self, type_: Type, declared: Any) -> dict[str, Any]:
        declared = declared if isinstance(declared, dict) else {}
        kept = {key: declared[key] for key in _KEPT if key in declared}
        match type_:
            case Named(title) if self.game.forms[title].shape.plural:
                return kept | {
                    "type": _ANY_SCALAR,
                    "examples": list(self.game.entries.get(title, ()))[:500],
                }
            case Named(title):
                return kept | self.definition(title)
            case ListOf(item):
                return kept | {
                    "type": ["array", "null"],
                    "items": self._value(item, declared.get("items")),
                }
            case MapOf(value):
                inner = self._value(value, declared.get("additionalProperties"))
                return kept | {"type": ["object", "null"], "additionalProperties": inner}
            case OneOf(members):
                return kept | {"anyOf": [self._value(member, {}) for member in members]}
        if choices := declared.get("enum"):
            numbers = [int(one) for one in choices if isinstance(one, str) and one.isdecimal()]
            return kept | {"enum": [*choices, *numbers, None]}
        if type_ is Primitive.INT:
            return kept | {"type": ["integer", "null"]}
        if type_ is Primitive.BOOL:
            return kept | {"enum": [True, False, "yes", "no", None]}
        return kept | {"type": [*_ANY_SCALAR, "null"]}
