"""The odds of a state that is changed round after round: a chain of states."""

from collections.abc import Callable, Iterator, Sequence
from math import gcd, lcm
from typing import Generic, TypeVar

from .budget import TooLarge, spend
from .odds import MOST_OUTCOMES, MOST_WEIGHT_BITS, Odds, in_lowest_terms, product_cost
from .rolling import check_times
from .wording import show

T = TypeVar("T")
_Weights = dict[int, int]
"""Of states, each known by its number."""
_SMALL_PART = 4
"""A part of so few states adds too small a common factor to the weights to be worth finding."""


class TooManyStates(TooLarge):
    def __init__(self, states: int) -> None:
        super().__init__(f"a repeat through {states:,} states or more")


class NeverEnds(ValueError):
    def __init__(self, state: object) -> None:
        super().__init__(
            f'the repeat may never end: from the state "{show(state)}", `until` can never hold'
        )


class _Chain(Generic[T]):
    """Numbers the states, and works out each one's next round once."""

    def __init__(self, step: Callable[[T], Odds[T]], until: Callable[[T], object] | None) -> None:
        self._step, self._until = step, until
        self._numbers: dict[T, int] = {}
        self._rounds: dict[int, tuple[_Weights, int]] = {}
        self.states: list[T] = []
        self.ends: set[int] = set()
        self.term = ""

    def numbered(self, odds: Odds[T]) -> _Weights:
        spend(20 + 8 * len(odds.weights), odds.term)
        self.term = odds.term or self.term
        weights = {}
        for state, weight in odds.weights.items():
            number = self._numbers.setdefault(state, len(self.states))
            if number == len(self.states):
                self.states.append(state)
            weights[number] = weight
        if len(self.states) > MOST_OUTCOMES:
            raise TooLarge(self.term)
        return weights

    def next_round(self, number: int) -> tuple[_Weights, int]:
        """The weights of the states that follow one, and their total. An end follows itself."""
        if number not in self._rounds:
            state = self.states[number]
            spend(100)
            if self._until and self._until(state):
                self.ends.add(number)
                self._rounds[number] = {number: 1}, 1
            else:
                odds = in_lowest_terms(self._step(state))
                self._rounds[number] = self.numbered(odds), odds.total
        return self._rounds[number]

    def advanced(self, weights: _Weights, total: int, rounds: int) -> tuple[_Weights, int]:
        for _ in range(rounds):
            rows = list(map(self.next_round, weights))
            common = lcm(*{row_total for _, row_total in rows})
            pairs = sum(len(row) + 2 for row, _ in rows)
            spend(40 + pairs * product_cost(total, common), self.term)
            after: _Weights = {}
            for weight, (row, row_total) in zip(weights.values(), rows, strict=True):
                scale = weight if row_total == common else weight * (common // row_total)
                for number, share in row.items():
                    after[number] = after.get(number, 0) + scale * share
            if after.keys() == weights.keys() and all(
                after[number] == weight * common for number, weight in weights.items()
            ):
                break
            weights, total = after, total * common
            if total.bit_length() > MOST_WEIGHT_BITS:
                raise TooLarge(self.term)
        return weights, total

    def odds(self, weights: _Weights) -> Odds[T]:
        named = {self.states[number]: weight for number, weight in weights.items()}
        return in_lowest_terms(Odds(named, sum(weights.values()), self.term))

    def refusal(self, cause: TooLarge) -> TooLarge:
        """With few states, the dice of one round are to blame."""
        return TooManyStates(len(self.states)) if len(self.states) > 100 else cause


def after_rounds(
    step: Callable[[T], Odds[T]],
    start: Odds[T],
    times: Odds[int] | None = None,
    until: Callable[[T], object] | None = None,
) -> Odds[T]:
    """The odds of the state after `times` rounds or once `until` holds, whichever is first."""
    chain = _Chain(step, until)
    try:
        first = chain.numbered(start)
        return chain.odds(_solved(chain, first) if times is None else _run(chain, first, times))
    except TooLarge as cause:
        raise chain.refusal(cause) from None


def _run(chain: _Chain[T], first: _Weights, times: Odds[int]) -> _Weights:
    """One pass serves every number of rounds: a shorter run joins the longest part of the way."""
    counts = sorted(times.weights, reverse=True)
    check_times(counts[-1])
    weights: _Weights = {}
    total = 1
    for count, next_count in zip(counts, [*counts[1:], 0], strict=True):
        spend(len(first) * product_cost(total, times.total), chain.term)
        scale = total * times.weights[count]
        for number, weight in first.items():
            weights[number] = weights.get(number, 0) + weight * scale
        weights, total = chain.advanced(weights, total, count - next_count)
    return weights


def _solved(chain: _Chain[T], first: _Weights) -> _Weights:
    """Takes the states out one by one, and shares each one's weight among those that follow it.

    Only the strongly connected part that a state is in can lead back to it, once the parts before
    that one are gone. So only that part's rows have to change.
    """
    rows: dict[int, _Weights] = {}
    # The list of states grows while it is read.
    for number, _ in enumerate(chain.states):
        row, _total = chain.next_round(number)
        if number not in chain.ends:
            # Staying put only delays what happens next.
            rows[number] = {other: share for other, share in row.items() if other != number}
    weights = dict(first)
    for part in _connected_parts(rows):
        _take_out(part, rows, weights, chain.states)
    return weights


def _take_out(
    part: list[int], rows: dict[int, _Weights], weights: _Weights, states: Sequence[object]
) -> None:
    sources = _sources(rows, part)
    while sources:
        # The state that changes the fewest weights goes first, which keeps the rows short.
        spend(2 * len(sources))
        number = min(sources, key=lambda one: len(rows[one]) * len(sources[one]))
        row, leading = rows.pop(number), sources.pop(number)
        if not row:
            raise NeverEnds(states[number])
        if number in weights:
            _pass_on(weights, number, row)
            if len(part) > _SMALL_PART:
                _reduce(weights)
        for source in leading:
            _pass_on(rows[source], number, row)
            rows[source].pop(source, None)
            _reduce(rows[source])
        for other in row.keys() & sources.keys():
            sources[other] = (sources[other] | leading) - {number, other}


def _pass_on(weights: _Weights, number: int, row: _Weights) -> None:
    """Shares out one state's weight. All weights are scaled up if that would leave fractions."""
    weight, total = weights.pop(number), sum(row.values())
    if weight.bit_length() > MOST_WEIGHT_BITS:
        raise TooLarge
    spend(20 + (len(row) + 4) * product_cost(weight, total))
    divisor = gcd(weight, total)
    if (scale := total // divisor) > 1:
        spend(len(weights) * (product_cost(weight, scale) - 1))
        for other in weights:
            weights[other] *= scale
    weight //= divisor
    for other, share in row.items():
        weights[other] = weights.get(other, 0) + weight * share


def _reduce(row: _Weights) -> None:
    largest = max(row.values(), default=0)
    spend(len(row) + 2 * product_cost(largest, largest))
    if (divisor := gcd(*row.values())) > 1:
        spend(2 * len(row) * product_cost(largest // divisor, divisor))
        for other in row:
            row[other] //= divisor


def _sources(rows: dict[int, _Weights], among: list[int]) -> dict[int, set[int]]:
    """For each of some states, those of them that lead straight to it."""
    sources: dict[int, set[int]] = {number: set() for number in among}
    for number in among:
        for other in rows[number]:
            if other in sources:
                sources[other].add(number)
    return sources


def _connected_parts(rows: dict[int, _Weights]) -> list[list[int]]:
    """Each part comes before those that it leads to. This is Kosaraju's algorithm."""
    spend(sum(20 + 3 * len(row) for row in rows.values()))
    finished: list[int] = []
    unseen = set(rows)
    path: list[tuple[int, Iterator[int]]] = [(-1, iter(rows))]
    while path:
        ahead = next((other for other in path[-1][1] if other in unseen), None)
        if ahead is None:
            finished.append(path.pop()[0])
        else:
            unseen.remove(ahead)
            path.append((ahead, iter(rows[ahead])))
    sources, parts = _sources(rows, list(rows)), []
    unseen = set(rows)
    for number in reversed(finished):
        if number in unseen:
            unseen.remove(number)
            part = [number]
            for member in part:
                part += (found := sources[member] & unseen)
                unseen -= found
            parts.append(sorted(part))
    return parts
