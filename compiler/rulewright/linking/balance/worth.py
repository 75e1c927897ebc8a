"""Each entry's worth, how it stands to its cost, and what each of its keywords adds."""

from collections.abc import Collection, Mapping, Sequence
from fractions import Fraction
from itertools import combinations
from random import Random
from statistics import mean, median
from typing import Literal, TypeAlias

from rulewright import limits
from rulewright.diagnostics import Fault
from rulewright.frozen import frozen
from rulewright.language import Evaluator
from rulewright.language.syntax.places import Place
from rulewright.linking.balance.contest import Contest
from rulewright.linking.balance.keywords import Keywords
from rulewright.runtime.entries import Entry
from rulewright.watchdog import OutOfTime

Match: TypeAlias = tuple[Entry, ...]
"""One entry, or two in the order that the rule takes them."""
Mark: TypeAlias = Literal["strong", "weak"]

_CHANCE_MARGIN = Fraction(1, 10)
_NUMBER_MARGIN = Fraction(1, 5)
"""A share of the size of the average result."""
_FEW = 4
_SAMPLE = 8
"""The fewest matches from which the work of the rest is estimated."""


@frozen
class Standing:
    entry: Entry
    cost: int | Fraction | None
    as_first: Fraction
    """The rule's average with this entry as its first."""
    as_second: Fraction | None
    """The same with it as the second, if the sides swap."""
    worth: Fraction
    par: Fraction | None
    """The usual worth at its cost. None if others have a cost and it has not."""
    mark: Mark | None

    @property
    def gap(self) -> Fraction | None:
        return None if self.par is None else self.worth - self.par


@frozen
class KeywordWorth:
    keyword: str
    entry: Entry
    worth: Fraction
    without: Fraction | None
    """None if the rule cannot be worked out for the entry without it."""

    @property
    def adds(self) -> Fraction | None:
        return None if self.without is None else self.worth - self.without


@frozen
class Balance:
    contest: Contest
    results: Mapping[Match, Fraction]
    standings: tuple[Standing, ...]
    """The greatest worth first."""
    slope: Fraction
    """The worth that one more of cost usually buys."""
    margin: Fraction
    keywords: tuple[KeywordWorth, ...]


def weigh(evaluator: Evaluator, contest: Contest, *, with_keywords: bool) -> Balance:
    """Raises Fault."""
    entries = contest.entries
    _limit_matches(contest, len(entries) * max(len(contest.opponents), 1))
    keywords = Keywords(evaluator, contest.score)
    copies = {entry: keywords.copies(entry) if with_keywords else {} for entry in entries}
    needed = dict.fromkeys(match for entry in entries for match in _matches(contest, entry))
    lacking = [copy for each in copies.values() for copy in each.values()]
    _limit_matches(contest, len(needed) + len(lacking) * len(_matches(contest, entries[0])))
    optional = [match for copy in lacking for match in _matches(contest, copy)]
    results = _play(evaluator, contest, needed, optional)
    try:
        # An average of many exact fractions can be far longer than any of them.
        with evaluator.watchdog:
            return _summed_up(contest, results, [results[match] for match in needed], copies)
    except OutOfTime:
        raise _too_much(contest, len(results), "fewer where the fractions are so long") from None


def _summed_up(
    contest: Contest,
    results: Mapping[Match, Fraction],
    matrix: list[Fraction],
    copies: Mapping[Entry, Mapping[str, Entry]],
) -> Balance:
    entries = contest.entries
    scores = {entry: _scores(contest, results, entry) for entry in entries}
    worths = {entry: worth for entry, (_, _, worth) in scores.items()}
    costs = contest.costs or dict.fromkeys(entries, 0)
    slope, pars = _par_line(costs, worths)
    if contest.is_chance:
        pars = {entry: max(Fraction(), min(par, Fraction(1))) for entry, par in pars.items()}
    if (margin := contest.margin) is None:
        gaps = [abs(worths[entry] - par) for entry, par in pars.items()]
        margin = _usual_margin(contest, matrix, gaps)
    standings = (
        Standing(
            entry,
            contest.costs.get(entry),
            *scores[entry],
            pars.get(entry),
            _mark(contest, entry, costs, worths, pars[entry], margin) if entry in pars else None,
        )
        for entry in sorted(entries, key=lambda entry: -worths[entry])
    )
    added = (
        KeywordWorth(name, entry, worths[entry], _worth_if_known(contest, results, copy))
        for entry in entries
        for name, copy in copies[entry].items()
    )
    return Balance(contest, results, tuple(standings), slope, margin, tuple(added))


def _matches(contest: Contest, entry: Entry) -> list[Match]:
    if not contest.opponents:
        return [(entry,)]
    swapped = [(other, entry) for other in contest.opponents if contest.swaps]
    return [*((entry, other) for other in contest.opponents), *swapped]


def _play(
    evaluator: Evaluator, contest: Contest, needed: Collection[Match], optional: Sequence[Match]
) -> dict[Match, Fraction]:
    """Stops as soon as the matches so far show that all of them would be far too much work."""
    matches = [*needed, *optional]
    # In a mixed order, the first few are a fair sample of the work. It changes no result.
    Random(0).shuffle(matches)
    allowed, results = evaluator.steps_left or 0, {}
    for done, match in enumerate(matches):
        spent = allowed - (evaluator.steps_left or 0)
        is_sampled = done >= _SAMPLE and spent > allowed // 20
        if spent > allowed or (is_sampled and spent * len(matches) > 1.2 * allowed * done):
            fitting = allowed * done // max(spent, 1)
            raise _too_much(contest, len(matches), f"about {fitting:,} of this rule")
        try:
            results[match] = contest.play(*match)
        except Fault as fault:
            if match in needed or all(found.code == "limit" for found in fault.diagnostics):
                raise
    return results


def _limit_matches(contest: Contest, count: int) -> None:
    if count > limits.BALANCE_MATCHES or len(contest.entries) > limits.BALANCE_ENTRIES:
        most = f"{limits.BALANCE_MATCHES:,}, among {limits.BALANCE_ENTRIES:,} entries"
        raise _too_much(contest, count, most)


def _too_much(contest: Contest, count: int, most: str) -> Fault:
    message = f"these {len(contest.entries):,} entries need {count:,} matches; the limit is {most}"
    hint = (
        'compare fewer entries, set them against a few with --against ("against" in a figure), '
        'or leave out any keywords with --parts worth,matrix ("parts")'
    )
    return Place.whole(contest.score.source).fault("limit", message, hint)


def _scores(
    contest: Contest, results: Mapping[Match, Fraction], entry: Entry
) -> tuple[Fraction, Fraction | None, Fraction]:
    """The average as first, the average as second, and the worth that they make."""
    each = [results[match] for match in _matches(contest, entry)]
    if not contest.swaps:
        return (average := mean(each)), None, average
    first, second = mean(each[: len(each) // 2]), mean(each[len(each) // 2 :])
    return first, second, (first + 1 - second) / 2 if contest.is_chance else first - second


def _worth_if_known(
    contest: Contest, results: Mapping[Match, Fraction], entry: Entry
) -> Fraction | None:
    is_known = all(match in results for match in _matches(contest, entry))
    return _scores(contest, results, entry)[2] if is_known else None


def _par_line(
    costs: Mapping[Entry, int | Fraction], worths: Mapping[Entry, Fraction]
) -> tuple[Fraction, dict[Entry, Fraction]]:
    """The slope of worth against cost, and each entry's place on that line.

    This is the Theil-Sen line. It uses medians, so that one wrong price does not tilt it.
    """
    slopes = [
        (worths[one] - worths[other]) / (costs[one] - costs[other])
        for one, other in combinations(costs, 2)
        if costs[one] != costs[other]
    ]
    # Long fractions are slow to compare, so their first digits put them nearly in order.
    slopes.sort(key=lambda slope: (slope.numerator << 64) // slope.denominator)
    slope = max(median(slopes or [Fraction()]), Fraction())
    base = median(worths[entry] - slope * cost for entry, cost in costs.items())
    return slope, {entry: base + slope * cost for entry, cost in costs.items()}


def _usual_margin(contest: Contest, results: list[Fraction], gaps: list[Fraction]) -> Fraction:
    """It widens where many entries are far from par, so that only the furthest are marked."""
    least = _CHANCE_MARGIN if contest.is_chance else _NUMBER_MARGIN * mean(map(abs, results))
    most_marked = max(_FEW, len(gaps) // 5)
    return max([least, *sorted(gaps)[:-most_marked]])


def _mark(
    contest: Contest,
    entry: Entry,
    costs: Mapping[Entry, int | Fraction],
    worths: Mapping[Entry, Fraction],
    par: Fraction,
    margin: Fraction,
) -> Mark | None:
    if abs(worths[entry] - par) <= margin:
        return None
    sign = 1 if worths[entry] > par else -1
    # Chances level off near 0% and 100%, so fair prices can lie far from any straight line.
    # An entry is marked only if another shows that it is out of order.
    if contest.is_chance and not any(
        sign * (cost - costs[entry]) >= 0 and sign * (worths[entry] - worths[other]) > 0
        for other, cost in costs.items()
    ):
        return None
    return "strong" if sign > 0 else "weak"
