"""Dice as players write them: `2d6`, `d%`, `d66`, `d6!` and `4d6kh3`."""

import re

from rulewright import limits
from rulewright.language.syntax.places import Place
from rulewright.language.typing.called_rules import with_called_rules
from rulewright.language.typing.relations import DICE, INT
from rulewright.language.typing.terms import ABSENT
from rulewright.model.program import (
    Call,
    Constant,
    Loop,
    Node,
    Roll,
    Variable,
    Yield,
)
from rulewright.model.types import ListOf
from rulewright.regex import regex
from rulewright.runtime.dice import Dice

EXPLOSIONS = 10
"""The further rolls that `!` allows each die. Rolls keep to it too, so the odds are exact."""
_FACES = ListOf(INT)
_TERM = regex(
    r"(?P<count>[0-9]*)d(?P<sides>[0-9]+|%)(?P<bang>!)?(?:(?P<keep>[kd][hl]|k)(?P<some>[0-9]*))?",
    re.IGNORECASE | re.ASCII,
)
_LIKE_DICE = regex(r"[0-9]+[dD][0-9%fF]|[dD]([0-9]+!|%)")


def dice_term(place: Place, *, is_unknown: bool) -> Node | None:
    """The roll that a word spells out, if it does.

    A word such as `d20kh` could be a game's own name, so it counts only if it `is_unknown`.
    """
    term = _TERM.fullmatch(place.text)
    if not {"!", "%"} & set(place.text) and not is_unknown and (not term or term["keep"]):
        return None
    if not term:
        if _LIKE_DICE.match(place.text):
            hint = "write 4d6kh3, 2d20kl1 or 3d6!, or use pool(), explode() or a custom die"
            raise place.fault("syntax", f"{place.brief} is not a way to write dice", hint)
        return None
    if max(map(len, re.findall("[0-9]+|%", place.text))) > limits.NUMBER_DIGITS:
        raise place.fault("limit", f"a number may have {limits.NUMBER_DIGITS} digits at most")
    count = int(term["count"] or 1)
    sides = 100 if term["sides"] == "%" else int(term["sides"])
    _check_size(place, count, sides)
    if term["sides"] == "66":
        return _tens_and_ones(place, count, is_plain=not (term["bang"] or term["keep"]))
    dice = Constant(INT, count), Constant(INT, sides)
    if not term["bang"] and not term["keep"]:
        return Roll(INT, "dice", dice, place.text)
    faces: Node = Roll(_FACES, "pool", dice, place.text)
    if term["bang"]:
        one = _exploding(place, sides)
        if count == 1 and not term["keep"]:
            return one
        each = Call(_FACES, "range", dice[:1])
        faces = Loop(_FACES, Variable("n_", INT), each, Yield(_FACES, one))
        faces = Call(_FACES, "sorted", (faces,)) if term["keep"] else faces
    if term["keep"]:
        bounds = _kept(place, count, term["keep"].lower(), int(term["some"] or 1))
        faces = Call(_FACES, "slice", (faces, *bounds, ABSENT))
    return Call(INT, "sum", (faces,))


def _tens_and_ones(place: Place, count: int, *, is_plain: bool) -> Node:
    if not is_plain or not count:
        message = f"{place.brief} cannot be rolled, as a d66 is one d6 for tens and one for ones"
        raise place.fault("syntax", message, "for dice with 66 sides, write pool(count, 66)")
    return Roll(INT, "notation", (Constant(DICE, Dice(place.text).notation),), place.text)


def _exploding(place: Place, sides: int) -> Roll:
    if sides == 1:
        raise place.fault("syntax", "a die with one side would always explode")
    return Roll(INT, "explode", (Constant(INT, sides), Constant(INT, EXPLOSIONS)), f"d{sides}!")


def _kept(place: Place, count: int, how: str, some: int) -> tuple[Node, Node]:
    """Where the dice that count start and stop, among all of them with the lowest first."""
    if some > count:
        verb = "keeps" if how.startswith("k") else "drops"
        raise place.fault("out-of-range", f"{place.brief} {verb} {some} dice of only {count}")
    edge = Constant(INT, some if how.endswith("l") else count - some)
    return (edge, ABSENT) if how in ("k", "kh", "dl") else (ABSENT, edge)


def explosion_notes(body: Node) -> list[str]:
    """What each `!` in an expression, or in the rules that it calls, stands for."""
    rolls = (node for node in with_called_rules(body) if isinstance(node, Roll))
    terms = {roll.text for roll in rolls if roll.text.endswith("!")}
    meaning = f"{EXPLOSIONS}): the highest face adds another roll, {EXPLOSIONS} times at most."
    return [f"{term} is explode({term[1:-1]}, {meaning}" for term in sorted(terms)]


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
