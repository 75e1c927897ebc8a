"""The types of fields and expressions."""

from __future__ import annotations

from collections.abc import Iterator
from enum import Enum
from fractions import Fraction
from typing import Literal, TypeAlias

from rulewright.diagnostics import Snippet
from rulewright.frozen import frozen


class Primitive(Enum):
    INT = "int"
    FRACTION = "fraction"
    BOOL = "bool"
    STR = "str"
    DICE = "dice"
    SYMBOLS = "symbols"
    """Text that also has a `value` and `codes`."""
    NONE = "None"
    EFFECT = "effect"
    FIELD_RULE = "rule"
    """What an `x-rule` field holds."""
    # The rest are `str` to the rule language and in generated code.
    PROSE = "prose"
    IMAGE = "image"
    EXPRESSION = "expression"

    # Enum's own hash is written in Python, and every value that is read looks its type up.
    __hash__ = object.__hash__


@frozen(slots=True)
class Named:
    """An entry or record, by its shape's title.

    `arguments` fill the shape's Parameters: a table's row; a chart's row label, column label
    and cell; a custom die's face; a deck's card.
    """

    title: str
    arguments: tuple[Type, ...] = ()


@frozen(slots=True)
class Parameter:
    position: int


@frozen(slots=True)
class ListOf:
    """A tuple at run time."""

    item: Type


@frozen(slots=True)
class MapOf:
    """A FrozenMap with text keys at run time."""

    value: Type


@frozen(slots=True)
class Maybe:
    present: Type


@frozen(slots=True)
class OneOf:
    members: tuple[Type, ...]


Type: TypeAlias = Primitive | Named | Parameter | ListOf | MapOf | Maybe | OneOf

EFFECTS = ListOf(Primitive.EFFECT)


def present(type_: Type) -> Type:
    """The type of a value that is known not to be None."""
    return type_.present if isinstance(type_, Maybe) else type_


def inner_types(type_: Type) -> Iterator[Type]:
    """The type, and every type inside it."""
    yield type_
    match type_:
        case ListOf(inner) | MapOf(inner) | Maybe(inner):
            yield from inner_types(inner)
        case Named(_, members) | OneOf(members):
            for member in members:
                yield from inner_types(member)


def holds_text(type_: Type) -> bool:
    """Whether it is words, or has some in a list or map."""
    return any(inner in (Primitive.STR, Primitive.PROSE) for inner in inner_types(type_))


def titles_in(type_: Type) -> Iterator[str]:
    return (inner.title for inner in inner_types(type_) if isinstance(inner, Named))


Placement: TypeAlias = Literal[
    "stat", "line", "subtitle", "corner", "boxes", "flavour", "full", "hidden", "number", "rarity"
]


@frozen
class Field:
    key: str
    """As typed in YAML."""
    attribute: str
    """As named in expressions and in Python."""
    type: Type
    label: str = ""
    description: str = ""
    has_own_description: bool = False
    """The game wrote it, and not a standard schema, so it may be printed for players."""
    required: bool = False
    default: object = None
    """The value of an absent field: the schema's `default`, an empty list or map, or None."""
    choices: tuple[str, ...] = ()
    """The `enum` of a text field, or of a list's items."""
    bounds: tuple[int | Fraction | None, int | Fraction | None] = (None, None)
    """The least and the most that a number may be."""
    derive: Snippet | None = None
    inferred: bool = False
    """A derived field whose schema names no type; in a finished Game, `type` is filled in."""
    placement: Placement | None = None
    """From `x-print`."""
    short: str | None = None
    """From `x-short` on a number or dice, or a list of them. Its one slot is the field's key."""
    is_single: bool = False
    """From `x-single`: a list of one item may be typed without its brackets."""
    offers: Snippet | None = None
    """From `x-choices`: the path to the values that a builder offers."""
    is_inline: bool = False
    """From `x-inline`: an entry that it refers to may be written out in place."""
    is_standard: bool = False
    """A standard schema declares it, so our words have its label."""
    inherited: bool = False
    """The runtime's base class (Entry, Table, Row...) already has this field."""

    @property
    def is_behaviour(self) -> bool:
        """Whether it holds effects or an `x-rule`, which run and never print."""
        return self.type == EFFECTS or present(self.type) is Primitive.FIELD_RULE
