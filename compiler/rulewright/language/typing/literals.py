"""Values that are written out: numbers, texts, dice, true, false and None."""

import re
from fractions import Fraction

from rulewright import limits
from rulewright.language.syntax.places import Place
from rulewright.language.typing.relations import BOOL, DICE, FRACTION, INT, STR
from rulewright.language.typing.terms import ABSENT
from rulewright.model.program import Constant, Node, Roll
from rulewright.runtime.dice import Dice

_DICE = re.compile(r"([0-9]*)[dD]([0-9]+|%)")
_NUMBER = re.compile(r"[0-9]+(_[0-9]+)*|[0-9]*\.[0-9]+")
_ESCAPES = {"n": "\n", "t": "\t", "\\": "\\", '"': '"', "'": "'"}
_WORDS = {
    **dict.fromkeys(["True", "true"], Constant(BOOL, True)),
    **dict.fromkeys(["False", "false"], Constant(BOOL, False)),
    **dict.fromkeys(["None", "null"], ABSENT),
}


def atom(place: Place) -> Node | None:
    """The value that a word spells out, or None if the word is a name."""
    text = place.text
    if text in _WORDS:
        return _WORDS[text]
    if text[0] in "\"'“„‘":
        return Constant(STR, re.sub(r"\\(.)", lambda m: _ESCAPES.get(m[1], m[0]), text[1:-1]))
    if dice := _DICE.fullmatch(text):
        return _dice(place, dice[1] or "1", dice[2])
    if _NUMBER.fullmatch(text):
        _check_digits(place)
        return Constant(FRACTION, Fraction(text)) if "." in text else Constant(INT, int(text))
    return None


def _check_digits(place: Place) -> None:
    if len(place.text) > limits.NUMBER_DIGITS:
        raise place.fault("limit", f"a number may have {limits.NUMBER_DIGITS} digits at most")


def _dice(place: Place, count: str, sides: str) -> Node:
    if sides in ("66", "%"):
        hint = "write d100" if sides == "%" else "write d6 * 10 + d6"
        raise place.fault("syntax", f"d{sides} is only for the roll of a table", hint)
    _check_digits(place)
    _check_size(place, int(count), int(sides))
    return Roll(INT, "dice", (Constant(INT, int(count)), Constant(INT, int(sides))), place.text)


def _check_size(place: Place, count: int, sides: int) -> None:
    if sides == 0:
        raise place.fault("syntax", "a die needs at least one side")
    if count > limits.DICE_COUNT or sides > limits.DICE_SIDES:
        hint = f"the most is {limits.DICE_COUNT:,} dice of {limits.DICE_SIDES:,} sides"
        raise place.fault("limit", f"{place.brief} is too large to roll", hint)


def unrolled(place: Place) -> Node | None:
    """Notation such as `2d6+1`, with or without quotes, as a value of the type `dice`."""
    try:
        dice = Dice(place.text.strip("\"'"))
    except ValueError:
        return None
    for count, sides, _ in dice.terms:
        _check_size(place, count, sides)
    return Constant(DICE, dice.notation)
