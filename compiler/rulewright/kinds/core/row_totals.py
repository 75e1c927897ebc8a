"""The totals that a table's row covers, as they are typed: 7, 2-4, 12+ or 3 or less."""

from rulewright.diagnostics import Fault, Snippet
from rulewright.kinds.scalars import MINUS_SIGNS
from rulewright.regex import regex

Range = tuple[int | None, int | None]
"""The lowest and highest totals; None is an open end."""

_N = r"(-?\d{1,15})"
_BETWEEN = regex(rf"{_N}(?:\s*(?:-|to|\.\.)\s*{_N})?")
_OR_MORE = regex(rf"{_N}\s*(?:\+|or (?:more|higher|above))|(?:>=|≥)\s*{_N}")
_OR_LESS = regex(rf"{_N}\s*(?:-|or (?:less|fewer|lower|below))|(?:<=|≤)\s*{_N}")


def read_range(typed: Snippet) -> Range:
    text = typed.strip().lower().translate(MINUS_SIGNS)
    if match := _OR_MORE.fullmatch(text):
        return _total(match[1] or match[2]), None
    if match := _OR_LESS.fullmatch(text):
        return None, _total(match[1] or match[2])
    if not (match := _BETWEEN.fullmatch(text)):
        hint = "write 7, 2-4, 12+ or 3 or less"
        raise Fault.at(
            typed.span, "bad-range", f'"{typed}" is not a total or a range of totals', hint
        )
    lowest, highest = _total(match[1]), _total(match[2] or match[1])
    if lowest > highest:
        hint = "00 means 100; write 0 for zero" if match[1] == "00" else f"write {highest}-{lowest}"
        raise Fault.at(typed.span, "bad-range", f'"{typed}" runs backwards', hint)
    return lowest, highest


def _total(digits: str) -> int:
    # Percentile dice show 100 as "00".
    return 100 if digits == "00" else int(digits)
