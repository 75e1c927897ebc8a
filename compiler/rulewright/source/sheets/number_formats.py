"""What a cell shows under one of Excel's number formats, such as `0"+"` or `+0;-0;"none"`.

Two things differ from Excel on purpose: a number is never rounded, and never hidden.
"""

import operator
import re
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from rulewright.regex import regex
from rulewright.source.sheets.cells import Cell, exact

_PART = regex(
    r"""
      "(?P<quoted>[^"]*)"? | \\(?P<escaped>.) | \[\$(?P<currency>[^\]-]*)[^\]]*\]
    | \[(?P<condition>[<>=]{1,2}\s*-?\d+(?:\.\d+)?)\]
    | (?P<layout>\[[^\]]*\] | [_*].)
    | (?P<fraction>(?:[#0?]+(?:\\?\ |"\ "))?[#0?]+/(?:[#?]+|\d+))
    | (?P<digits>(?:[#0?][#0?,]*(?:\.[#0?]*)?|\.[#0?]+),*(?:E[-+]0+)? | General | @)
    | (?P<percent>%) | (?P<end>;) | (?P<plain>.)
    """,
    re.VERBOSE | re.IGNORECASE | re.DOTALL,
)
_COMPARISONS = {"<": operator.lt, ">": operator.gt, "=": operator.eq}


class _FormatPiece(NamedTuple):
    kind: str
    text: str

    @property
    def is_number(self) -> bool:
        return self.kind in ("digits", "fraction")


def formatted_number(value: float, code: str) -> Cell:
    parts, needs_minus = _section_for(value, _sections(code))
    slots = [part for part in parts if part.is_number]
    around = "".join(part.text for part in parts if not part.is_number).strip()
    if not slots:
        return Cell(around or exact(value), number=exact(value))
    is_percent = any(part.kind == "percent" for part in parts)
    size = Decimal(exact(abs(value))) * (100 if is_percent else 1)
    if len(slots) > 1:
        written = _spread(size, [slot.text for slot in slots])
    elif slots[0].kind == "fraction":
        written = [_fraction(size, slots[0].text)]
    else:
        written = [_digits(size, slots[0].text, is_alone=not around)]
    pieces = iter(written)
    text = "".join(next(pieces) if part.is_number else part.text for part in parts).strip()
    text = f"-{text}" if needs_minus else text
    if is_percent:
        return Cell(text)
    is_plain = not around and re.fullmatch(r"-?\d+([./]\d+)?", text)
    return Cell(text, number=text if is_plain else exact(value))


def formatted_text(text: str, code: str) -> str:
    """A format may put words around text too, as in `@" gp"`."""
    parts = _sections(code)[-1]
    if not text or _FormatPiece("digits", "@") not in parts:
        return text
    return "".join(text if part.is_number else part.text for part in parts)


@lru_cache(maxsize=1024)
def _sections(code: str) -> list[list[_FormatPiece]]:
    """A format has up to four: for positive numbers, negative ones, zero and text."""
    sections: list[list[_FormatPiece]] = [[]]
    for match in _PART.finditer(code[:255]):
        kind = str(match.lastgroup)
        if kind == "end":
            sections.append([])
        elif kind == "condition":
            # Kept in the kind, since a part's text is what it prints.
            sections[-1].append(_FormatPiece(f"if {match[kind]}", ""))
        elif kind != "layout":
            sections[-1].append(_FormatPiece(kind, match[kind]))
    return sections


def _section_for(
    value: float, sections: list[list[_FormatPiece]]
) -> tuple[list[_FormatPiece], bool]:
    """Also says whether a minus sign is to be added: a section for negatives brings its own."""
    if len(sections) > 1 and _FormatPiece("digits", "@") in sections[-1]:
        sections = sections[:-1]
    usual = {1: [], 2: [">=0"]}.get(len(sections), [">0", "<0"])
    tests = [
        next((part.kind[3:] for part in parts if part.kind.startswith("if ")), None)
        for parts in sections
    ]
    for place, (parts, typed) in enumerate(zip(sections, tests, strict=True)):
        test = typed or (usual[place] if place < len(usual) else None)
        if test is None:
            is_for_negatives = place == 1 and not _holds(tests[0] or ">=0", -1e300)
            is_for_negatives &= _holds(tests[0] or ">=0", 1e-300)
        elif _holds(test, value):
            is_for_negatives = not (_holds(test, 0) or _holds(test, 1e300))
        else:
            continue
        return parts, value < 0 and not is_for_negatives
    return [], False


def _holds(condition: str, value: float) -> bool:
    bound = condition.lstrip("<>=")
    signs = condition.removesuffix(bound)
    return any(_COMPARISONS[sign](value, float(bound)) for sign in signs)


def _digits(size: Decimal, slot: str, *, is_alone: bool) -> str:
    """A number with no words around it gets no thousands separators, so it stays a number."""
    if slot.lower() in ("general", "@") or "e" in slot.lower():
        return f"{size.normalize():f}"
    bare = slot.rstrip(",")
    if not is_alone:
        size /= 1000 ** (len(slot) - len(bare))
    before, _, after = bare.partition(".")
    whole, _, decimals = f"{size.normalize():f}".partition(".")
    if "," in before and not is_alone:
        whole = f"{int(whole):,}"
    if size == 0 and "0" not in bare and not is_alone and "?" in bare:
        return ""  # As in the dash that an accountant's format shows for zero.
    decimals = decimals.ljust(after.count("0"), "0")
    return whole.zfill(before.count("0")) + (f".{decimals}" if decimals else "")


def _spread(size: Decimal, slots: list[str]) -> list[str]:
    """The digits of a format such as `0"-"00`, filled into its slots from the right."""
    whole, point, decimals = f"{size.normalize():f}".partition(".")
    written = []
    for slot in reversed(slots[1:]):
        written.append(whole[-len(slot) :].zfill(slot.count("0")))
        whole = whole[: -len(slot)]
    written.append(whole.zfill(slots[0].count("0")))
    written[0] += point + decimals
    return written[::-1]


def _fraction(size: Decimal, slot: str) -> str:
    below = slot.rpartition("/")[2]
    fixed = int(below) if below.isdigit() else 0
    near = Fraction(size).limit_denominator(1000)
    denominator = fixed if fixed and fixed % near.denominator == 0 else near.denominator
    if exact(float(near)) != exact(float(size)) or near.denominator == 1:
        return f"{size.normalize():f}"
    whole = int(near) if " " in slot else 0
    rest = f"{(near - whole) * denominator}/{denominator}"
    return f"{whole} {rest}" if whole else rest
