"""The totals that a table's dice can give, and the totals that a row covers."""

import re
from functools import lru_cache

from rulewright import limits
from rulewright.diagnostics import Fault, Snippet, Span
from rulewright.kinds.scalars import MINUS_SIGNS
from rulewright.runtime.dice import Dice, count_totals

Range = tuple[int | None, int | None]
"""The lowest and highest totals; None is an open end."""

_N = r"(-?\d{1,15})"
_BETWEEN = re.compile(rf"{_N}(?:\s*(?:-|to|\.\.)\s*{_N})?")
_OR_MORE = re.compile(rf"{_N}\s*(?:\+|or (?:more|higher|above))|(?:>=|≥)\s*{_N}")
_OR_LESS = re.compile(rf"{_N}\s*(?:-|or (?:less|fewer|lower|below))|(?:<=|≤)\s*{_N}")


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


def refuse_huge(dice: Dice, span: Span) -> None:
    spread = dice.highest - dice.lowest + 1
    if (
        spread > limits.TABLE_TOTALS
        or spread * sum(n for n, _, _ in dice.terms) > limits.TABLE_WORK
    ):
        message = "these dice have too many totals for a table"
        raise Fault.at(
            span,
            "limit",
            message,
            f"the limit is {limits.TABLE_TOTALS:,}, and fewer with many dice",
        )


@lru_cache(maxsize=64)
def ways_to_roll(dice: Dice) -> dict[int, int]:
    """Remembered, because many tables use the same dice."""
    return count_totals(dice.terms, dice.lowest)


def reachable(dice: Dice, lowest_modifier: int | None, highest_modifier: int | None) -> list[Range]:
    """Runs of the totals that the dice and a modifier can give, lowest first."""
    if lowest_modifier is None or highest_modifier is None:
        lowest = None if lowest_modifier is None else dice.lowest + lowest_modifier
        return [(lowest, None if highest_modifier is None else dice.highest + highest_modifier)]
    runs: list[tuple[int, int]] = []
    for total in ways_to_roll(dice):
        first, last = total + lowest_modifier, total + highest_modifier
        if runs and first <= runs[-1][1] + 1:
            first = runs.pop()[0]
        runs.append((first, last))
    return list(runs)
