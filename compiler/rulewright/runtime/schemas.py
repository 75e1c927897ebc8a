"""What a package knows of a game's schemas: enough to judge an entry that an app has built."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, is_dataclass
from fractions import Fraction
from typing import Any, NamedTuple, TypeAlias

from .constraints import Id, json_number
from .effects import FieldRule
from .entries import Catalogue, Entry, reference_to

Type: TypeAlias = "str | tuple[Type, ...]"
"""One of `string`, `integer`, `number`, `boolean`, `dice`, `effect` and `rule`; a schema's title;
or a tuple of `array`, `object` or `anyOf` and the types of what it holds."""


class FieldSpec(NamedTuple):
    key: str
    """As typed in YAML."""
    attribute: str
    type: Type
    required: bool = False
    nullable: bool = False
    """None stands for a typed `null`. Otherwise it stands for a field that was left out."""
    left_out: object = None
    """Any other plain value that the field has when it is left out, such as an empty list."""
    derive: str = ""
    """For a computed field, its expression as messages quote it."""


@dataclass(frozen=True, eq=False)
class SchemaSpec:
    made_by: type
    name: str
    fields: tuple[FieldSpec, ...]
    constraints: Mapping[str, Any] = field(default_factory=dict)
    """JSON Schema for the fields, by their keys."""
    plural: str = ""
    catalogue: Catalogue[Entry] = field(default_factory=Catalogue)
    is_players: bool = False
    """Whether a player may make entries of this kind."""


def to_json(value: object, convert: Callable[[Any], object]) -> Any:
    """A value as JSON data. `convert` is given each fraction, entry, record or dice in it."""
    match value:
        case str():
            return str(value)
        case int() | float() | None:
            return value
        case tuple():
            return [to_json(item, convert) for item in value]
        case Mapping():
            return {key: to_json(item, convert) for key, item in value.items()}
    return convert(value)


def as_data(value: object) -> Any:
    """A computed value, or a single typed one, as the plain data that constraints judge."""
    return to_json(value, _for_constraints)


def _for_constraints(value: object) -> object:
    if isinstance(value, Fraction):
        return json_number(value)
    if isinstance(value, Entry):
        return Id.of(reference_to(value) or value.name or type(value).__name__, value)
    if isinstance(value, FieldRule):
        return value.text
    # A computed record is only counted and compared, since its fields may not be known yet.
    return {"": Id.of("", value)} if is_dataclass(value) else str(value)
