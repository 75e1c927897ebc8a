"""Records typed as one word, such as 7/2."""

import re
from functools import cache

from rulewright.diagnostics import Fault, Snippet, did_you_mean
from rulewright.kinds import scalars
from rulewright.model.shapes import SHORT_SLOT, Shape
from rulewright.model.types import Field, Primitive, Type, present
from rulewright.source.nodes import Mapping, Node, Scalar

_LONGEST = 200
_SLOTS: dict[Type, str] = {
    Primitive.INT: r"[-+−–]?\d+",
    Primitive.FRACTION: r"[-+−–]?[\d.][\d./]*?",
    Primitive.DICE: r"[-+−–]?d?[\d%][-+−–\dd%*x× ]*?",
}


def checked(short: Snippet, fields: tuple[Field, ...]) -> str:
    keys = [field.key for field in fields]
    for slot in SHORT_SLOT.finditer(short):
        if slot[1] not in keys:
            message = f'there is no field "{slot[1]}" here'
            raise Fault.at(
                short.locate(*slot.span(1)), "bad-schema", message, did_you_mean(slot[1], keys)
            )
    if "}{" in short:
        raise Fault.at(short.span, "bad-schema", "a short form needs something between its fields")
    return str(short)


def expand(typed: Scalar, shape: Shape, subject: str) -> Mapping:
    """The keys that a short form stands for."""
    assert shape.short
    keys = SHORT_SLOT.findall(shape.short)
    slots = tuple(_SLOTS.get(present(shape.by_key[key].type), r"\S.*?") for key in keys)
    match = _pattern(shape.short, slots).fullmatch(typed) if len(typed) <= _LONGEST else None
    if match is None:
        raise scalars.wrong_type(typed, subject, f"written as {shape.short}")
    values: dict[str, Node] = {}
    for group, key in enumerate(keys, 1):
        value = Scalar.of(match[group], typed.locate(*match.span(group)))
        value.quoted = True
        if shape.by_key[key].derive is None or match[group]:
            values[Scalar.of(key, typed.span)] = value
    return Mapping.of(values, typed.span)


@cache
def _pattern(short: str, slots: tuple[str, ...]) -> re.Pattern[str]:
    between = [
        r"\s*".join(map(_literal, piece.split())) or (r"\s" if piece else "")
        for piece in SHORT_SLOT.split(short)[::2]
    ]
    pattern = rf"\s*{between[0]}"
    for slot, after in zip(slots, between[1:], strict=True):
        pattern += rf"\s*({slot})\s*?{after}"
    return re.compile(rf"{pattern}\s*", re.IGNORECASE)


def _literal(text: str) -> str:
    """A form that prints a dash or a minus sign can be typed with a hyphen, and the reverse."""
    return "".join("[-−–]" if letter in "-−–" else re.escape(letter) for letter in text)
