"""How long the result of an operation in a template could be, found without doing it."""

import re
from collections.abc import Callable, Mapping, Sequence, Sized
from fractions import Fraction
from string import Formatter
from typing import Any

from rulewright.regex import regex

_PERCENT_FIELD = regex(r"%(?:%|(?:\([^)]*\))?[-+#0 ]*(\*|\d*)(?:\.(\*|\d*))?)")
_BIT_COST = 1000
"""Arithmetic on huge numbers is slow, so each bit counts as this many characters."""


def of_operator(operator: str, left: Any, right: Any) -> int:
    if operator == "%" and isinstance(left, str):
        if isinstance(right, Mapping):
            return _percent_format(left, *right.values())
        return _percent_format(left, *(right if isinstance(right, tuple) else (right,)))
    if operator == "**" and isinstance(right, int | Fraction):
        return abs(int(right)) * max(_bits(left) - 1, 0) * _BIT_COST
    if operator == "*":
        if isinstance(right, Sized):
            left, right = right, left
        if isinstance(left, Sized):
            return _length(left) * _number(right)
        return (_bits(left) + _bits(right)) * _BIT_COST
    return 0


def _bits(number: object) -> int:
    if not isinstance(number, int | Fraction):
        return 0
    return max(number.numerator.bit_length(), number.denominator.bit_length())


def _length(value: object) -> int:
    if isinstance(value, list | tuple):
        return sum(max(len(one), 1) if isinstance(one, Sized) else 1 for one in value)
    return len(value) if isinstance(value, Sized) else len(str(value))


def _number(value: object) -> int:
    return value if isinstance(value, int) else 0


def _formatted(widths: Sequence[str], fields: int, values: Sequence[object]) -> int:
    """A width of `*` is taken from one of the values."""
    typed = (int(one[:18]) if one.isdecimal() else 0 for one in map(str, values) if "*" in widths)
    given = max((*typed, *(abs(_number(one)) for one in values)), default=0)
    padding = sum(given if width == "*" else int(width.lstrip("0")[:18] or 0) for width in widths)
    lengths = list(map(_length, values))
    return padding + sum(lengths) + max(fields - len(values), 0) * max(lengths, default=0)


def _percent_format(text: object, /, *values: object, **named: object) -> int:
    fields = [one for one in _PERCENT_FIELD.finditer(str(text)) if one[0] != "%%"]
    widths = [width for one in fields for width in one.groups() if width]
    return _formatted(widths, len(fields), [*values, *named.values()])


def _brace_format(text: str, /, *values: object, **named: object) -> int:
    specs = [spec for _, _, spec, _ in Formatter().parse(text) if spec is not None]
    widths = [width for spec in specs for width in re.findall(r"\d+", spec)]
    widths += ["*" for spec in specs if "{" in spec]
    return _formatted(widths, len(specs), [*values, *named.values()])


def _replaced(text: object, old: object, new: object, count: int | None = None) -> int:
    times = str(text).count(str(old))
    return (times if count is None or count < 0 else min(times, count)) * len(str(new))


def _joined(items: Any, d: object = "", attribute: object = None) -> int:
    return len(items) * len(str(d)) + _length(items) if isinstance(items, Sized) else 0


def _padded(_: object, width: object = 0, *__: object) -> int:
    return _number(width)


def _indented(text: object, width: object = 4, *_: object, **__: object) -> int:
    return (len(str(text).splitlines()) + 1) * (_number(width) or _length(width))


def _wrapped(
    text: object, width: int = 79, _: object = True, wrapstring: object = "", *__: Any, **___: Any
) -> int:
    # Two lines together are always longer than the width.
    breaks = 2 * len(str(text)) // max(width, 1) + len(str(text).splitlines())
    return breaks * len(str(wrapstring))


# Each takes the arguments of the filter or method that it is named for.
FILTERS: dict[str, Callable[..., int]] = {
    "batch": lambda _, linecount, fill_with=None: 0 if fill_with is None else _number(linecount),
    "center": _padded,
    "format": _percent_format,
    "indent": _indented,
    "join": _joined,
    "replace": _replaced,
    "slice": lambda _, slices, fill_with=None: _number(slices),
    "wordwrap": _wrapped,
}
METHODS: dict[str, Callable[..., int]] = {
    **dict.fromkeys(("center", "ljust", "rjust", "zfill"), _padded),
    "expandtabs": lambda text, tabsize=8: text.count("\t") * _number(tabsize),
    "format": _brace_format,
    "format_map": lambda text, named: _brace_format(
        text, *(named.values() if isinstance(named, Mapping) else ())
    ),
    "join": lambda text, items: _joined(items, text),
    "replace": _replaced,
}
