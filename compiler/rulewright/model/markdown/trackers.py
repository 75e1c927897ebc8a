"""The numbers in a mark such as `[!tracker 0-10]`."""

from rulewright import limits
from rulewright.regex import regex

_RANGE = regex(r"(?:(-?\d{1,6}) *(?:-|–|to) *)?(-?\d{1,6})")


def tracker_numbers(typed: str) -> range | None:
    """The numbers of a `[!tracker]`, or None if they are not valid."""
    if not (ends := _RANGE.fullmatch(typed.strip().replace("−", "-"))):
        return None
    first, last = int(ends[1] or 1), int(ends[2])
    step = 1 if last >= first else -1
    return range(first, last + step, step) if abs(last - first) < limits.WOUND_BOXES else None
