"""Values that are written out: numbers, texts, dice, true, false and None."""

import re
from fractions import Fraction

from rulewright import limits
from rulewright.language.syntax.places import Place
from rulewright.language.typing.dice_notation import dice_term
from rulewright.language.typing.relations import BOOL, FRACTION, INT, STR
from rulewright.language.typing.terms import ABSENT
from rulewright.model.program import Constant, Node
from rulewright.regex import regex

_NUMBER = regex(r"[0-9]+(_[0-9]+)*|[0-9]*\.[0-9]+")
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
        return Constant(STR, unescaped(text[1:-1]))
    if _NUMBER.fullmatch(text):
        _check_digits(place)
        return Constant(FRACTION, Fraction(text)) if "." in text else Constant(INT, int(text))
    return dice_term(place, is_unknown=False)


def unescaped(text: str) -> str:
    return re.sub(r"\\(.)", lambda escape: _ESCAPES.get(escape[1], escape[0]), text)


def _check_digits(place: Place) -> None:
    if len(place.text) > limits.NUMBER_DIGITS:
        raise place.fault("limit", f"a number may have {limits.NUMBER_DIGITS} digits at most")
