"""Lengths and sizes as authors type them, such as 3mm and 6x9in, in points."""

import re

from rulewright.regex import regex

_UNITS = {"mm": 72 / 25.4, "cm": 72 / 2.54, "in": 72.0, '"': 72.0, "pt": 1.0, "px": 0.75}
_NUMBER = r"(\d{1,4}(?:\.\d{1,4})?|\.\d{1,4})\s*"
# Without "a", the Turkish İ and ı would match the i of "in".
_UNIT = f"((?a:{'|'.join(_UNITS)}))"
_LENGTH = regex(_NUMBER + _UNIT, re.IGNORECASE)
_SIDES = regex(rf"{_NUMBER}{_UNIT}?\s*[x×*]\s*{_NUMBER}{_UNIT}", re.IGNORECASE)


def read_length(typed: str) -> float | None:
    found = _LENGTH.fullmatch(typed.strip())
    return float(found[1]) * _UNITS[found[2].lower()] if found else None


def read_sides(typed: str) -> tuple[float, float] | None:
    """A width and a height. The first may leave its unit out."""
    if not (found := _SIDES.fullmatch(typed.strip().lower())):
        return None
    width, width_unit, height, unit = found.groups()
    return float(width) * _UNITS[width_unit or unit], float(height) * _UNITS[unit]
