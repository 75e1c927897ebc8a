"""The fields that an `enum` limits to a few texts or whole numbers."""

from collections.abc import Mapping
from typing import Any

from rulewright.model.shapes import Shape
from rulewright.model.types import ListOf, MapOf, OneOf, Primitive, present
from rulewright.runtime.choices import Choices

_ITEMS: dict[type, tuple[str, str]] = {
    ListOf: ("items", "prefixItems"),
    MapOf: ("additionalProperties", "patternProperties"),
}
"""The keyword for every item, and the one that makes exceptions to it."""


def choices_by_attribute(shape: Shape, constraints: Mapping[str, Any]) -> dict[str, Choices]:
    """For a list or a map, the choices are those of each item. Derived fields are left out."""
    found = {}
    for field in shape.fields:
        type_ = item = present(field.type)
        if isinstance(type_, ListOf | MapOf):
            item = type_.item if isinstance(type_, ListOf) else type_.value
        members = set(item.members) if isinstance(item, OneOf) else {item}
        if not field.derive and members <= {Primitive.STR, Primitive.INT}:
            schema = constraints.get("properties", {}).get(field.key, True)
            if choices := _listed(schema, _ITEMS.get(type(type_))):
                found[field.attribute] = choices
    return found


def _listed(schema: Any, items: tuple[str, str] | None) -> Choices | None:
    """The only values that a schema allows, or that it allows as `items`. None if it lists none."""
    if isinstance(schema, bool) or schema.get("type") == "null":
        return None if schema is True else ()
    lists = [_listed(one, items) for one in schema.get("allOf", ())]
    if items is None:
        named = [schema["const"]] if "const" in schema else schema.get("enum")
        if named is not None:
            lists.append(tuple(one for one in named if type(one) in (str, int)))
    elif items[1] not in schema:
        lists.append(_listed(schema.get(items[0], True), None))
    for keyword in ("anyOf", "oneOf"):
        branches = [_listed(one, items) for one in schema.get(keyword, [True])]
        if None not in branches:
            lists.append(tuple(one for branch in branches for one in branch or ()))
    if not (known := [one for one in lists if one is not None]):
        return None
    return tuple(one for one in dict.fromkeys(known[0]) if all(one in other for other in known))
