"""The odds of keeping some dice by rank, such as the best five of ten. The dice may differ."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import accumulate
from math import comb, prod

from .budget import TooLarge, spend
from .odds import MOST_WEIGHT_BITS, Odds, in_lowest_terms, product_cost

_Positions = Callable[[int], Iterable[int]]
"""From the number of dice to some positions among them, counted from the lowest die."""


def kept_total(
    dice: Iterable[Odds[int]],
    added: _Positions,
    taken: _Positions = lambda _: (),
    worth: Callable[[int], int] = int,
) -> Odds[int]:
    """The sum of the dice at the positions `added`, less those at the positions `taken`."""
    rolls = Counter(dice)
    count = rolls.total()
    term = f"keeping some of {count:,} dice"
    spend(100 + 4 * count + 4 * sum(len(roll.weights) for roll in rolls), term)
    kinds: Counter[tuple[tuple[int, int], ...]] = Counter()
    for roll, copies in rolls.items():
        kinds[tuple(sorted(in_lowest_terms(roll).weights.items()))] += copies
    factors = Counter(added(count))
    factors.subtract(taken(count))
    kept = [position for position, factor in factors.items() if factor]
    if not kept:
        return Odds({0: 1}, 1)
    # The work goes inwards from the nearer end, and stops after the last die that is kept.
    is_down = count - min(kept) <= max(kept)
    order = range(count - 1, min(kept) - 1, -1) if is_down else range(max(kept) + 1)
    deal = _Deal([dict(kind) for kind in kinds], tuple(kinds.values()), worth, term)
    return deal.odds([factors[position] for position in order], is_down=is_down)


class _Deal:
    """Goes through the faces in order, and chooses how many dice of each kind show each."""

    def __init__(
        self,
        kinds: Sequence[dict[int, int]],
        counts: tuple[int, ...],
        worth: Callable[[int], int],
        term: str,
    ) -> None:
        self._kinds, self._counts, self._worth, self._term = kinds, counts, cache(worth), term
        self._later = [sum(kind.values()) for kind in kinds]
        """For each kind, the weight of the faces that are still to come."""
        bits = sum(n * (w.bit_length() - 1) for w, n in zip(self._later, counts, strict=True))
        if bits > MOST_WEIGHT_BITS:
            raise TooLarge(term)
        self._total: int = prod(map(pow, self._later, counts))
        self._open: dict[tuple[int, ...], dict[int, int]] = {counts: {0: 1}}
        """By the dice of each kind that have no face yet, the weight of each sum so far."""
        self._settled: dict[int, int] = {}

    def odds(self, factors: Sequence[int], *, is_down: bool) -> Odds[int]:
        """`factors` says how often each die counts, in the order that they are reached."""
        running = [0, *accumulate(factors)]
        faces = [(face, n) for n, kind in enumerate(self._kinds) for face in kind]
        for face, kind in sorted(faces, reverse=is_down):
            self._give(face, kind, running)
        return Odds(self._settled, self._total, self._term)

    def _give(self, face: int, kind: int, running: Sequence[int]) -> None:
        share, later = self._kinds[kind][face], self._later
        later[kind] -= share
        cost = product_cost(self._total, share)
        before, self._open = self._open, {}
        for left, sums in before.items():
            reached, free = sum(self._counts) - sum(left), left[kind]
            wanted = len(running) - 1 - reached
            choices = range(min(free + 1, wanted))
            spend((len(choices) + 1) * (len(sums) + 8) * cost, self._term)
            enough = (share + later[kind]) ** free
            for shown in choices:
                if later[kind] or shown == free:
                    ways = comb(free, shown) * share**shown
                    enough -= ways * later[kind] ** (free - shown)
                    after = (*left[:kind], free - shown, *left[kind + 1 :])
                    gain = self._gain(face, running[reached + shown] - running[reached])
                    _add(self._open.setdefault(after, {}), sums, gain, ways)
            if enough:
                # Every die that counts has its face, so the others may show any later one.
                ways = enough * prod(later[n] ** dice for n, dice in enumerate(left) if n != kind)
                _add(self._settled, sums, self._gain(face, running[-1] - running[reached]), ways)

    def _gain(self, face: int, times: int) -> int:
        # A face that is never kept may have no worth.
        return times and times * self._worth(face)


def _add(into: dict[int, int], sums: dict[int, int], gain: int, ways: int) -> None:
    for so_far, weight in sums.items():
        into[so_far + gain] = into.get(so_far + gain, 0) + weight * ways
