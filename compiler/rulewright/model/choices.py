"""The fields that an `enum` limits to a few texts or whole numbers."""

from collections.abc import Mapping
from typing import Any

from rulewright.model.types import ListOf, MapOf, OneOf, Primitive, Shape, present
from rulewright.runtime.choices import Choices


def choices_by_attribute(shape: Shape, constraints: Mapping[str, Any]) -> dict[str, Choices]:
    """For a list or a map, the choices are those of each item. Derived fields are left out."""
    found = {}
    for field in shape.fields:
        type_, schema = present(field.type), constraints.get("properties", {}).get(field.key)
        if isinstance(type_, ListOf):
            type_, schema = type_.item, _of_every_item(schema, "items", "prefixItems")
        elif isinstance(type_, MapOf):
            schema = _of_every_item(schema, "additionalProperties", "patternProperties")
            type_ = type_.value
        members = set(type_.members) if isinstance(type_, OneOf) else {type_}
        if field.derive or not schema or not members <= {Primitive.STR, Primitive.INT}:
            continue
        if choices := tuple(one for one in schema.get("enum", ()) if type(one) in (str, int)):
            found[field.attribute] = tuple(dict.fromkeys(choices))
    return found


def _of_every_item(schema: Any, keyword: str, exception: str) -> Any:
    return schema.get(keyword) if schema and exception not in schema else None
