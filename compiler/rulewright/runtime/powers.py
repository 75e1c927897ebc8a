"""The odds of the total of one roll that is made many times.

Odds of whole numbers are a polynomial whose coefficients are the weights. The total of several
such rolls is a power of it.
"""

from .budget import TooLarge, spend
from .odds import MOST_OUTCOMES, MOST_WEIGHT_BITS, Odds, in_lowest_terms, product_cost


def is_dense(one: Odds[object]) -> bool:
    """Whether the outcomes are whole numbers, and close enough together for `power` to pay."""
    if not all(isinstance(outcome, int) for outcome in one.weights):
        return False
    return bool(max(one.weights) - min(one.weights) <= 8 * len(one.weights))


def power(one: Odds[int], times: int) -> Odds[int]:
    term = one.term
    if one.copies:
        times, one = times * one.copies[0], one.copies[1]
    one = in_lowest_terms(one)
    lowest = int(min(one.weights))
    spread = max(one.weights) - lowest
    if (one.total.bit_length() - 1) * times > MOST_WEIGHT_BITS or spread * times > MOST_OUTCOMES:
        raise TooLarge(term)
    total, outcomes = one.total**times, spread * times + 1
    width = total.bit_length() // 8 + 1
    packed = 4 * outcomes + int((width * outcomes) ** 1.585) // 400
    one_by_one = outcomes * (len(one.weights) + 4) * product_cost(total, one.total)
    spend(20 + min(packed, one_by_one), term)
    shares = [one.weights.get(lowest + n, 0) for n in range(spread + 1)]
    weights = _packed(shares, times, width) if packed < one_by_one else _one_by_one(shares, times)
    odds = Odds({n: w for n, w in enumerate(weights, lowest * times) if w}, total, term)
    odds.copies = times, one
    return odds


def _packed(shares: list[int], times: int, width: int) -> list[int]:
    """One power of a long number, whose digits of `width` bytes are the weights."""
    length = width * ((len(shares) - 1) * times + 1)
    digits = b"".join(share.to_bytes(width, "little") for share in shares)
    packed = (int.from_bytes(digits, "little") ** times).to_bytes(length, "little")
    return [int.from_bytes(packed[at : at + width], "little") for at in range(0, length, width)]


def _one_by_one(shares: list[int], times: int) -> list[int]:
    """Each weight from those before it, by J. C. P. Miller's formula for a polynomial's power."""
    others = [(n, share) for n, share in enumerate(shares) if n and share]
    weights: list[int] = [shares[0] ** times]
    for k in range(1, (len(shares) - 1) * times + 1):
        parts = (((times + 1) * n - k) * share * weights[k - n] for n, share in others if n <= k)
        weights.append(sum(parts) // (k * shares[0]))
    return weights


def mixed_powers(one: Odds[int], times: Odds[int]) -> Odds[int]:
    """The total when the number of rolls is itself rolled, by Horner's rule."""
    term, one = times.term or one.term, in_lowest_terms(one)
    most = max(times.weights)
    weights, scale = {0: times.weights[most]}, 1
    for count in reversed(range(most)):
        cost = len(weights) * len(one.weights) * product_cost(scale * times.total, one.total)
        spend(20 + cost, term, ahead=count * cost)
        after = {0: 0} if count in times.weights else {}
        for outcome, share in one.weights.items():
            for so_far, weight in weights.items():
                after[so_far + outcome] = after.get(so_far + outcome, 0) + weight * share
        weights, scale = after, scale * one.total
        if count in times.weights:
            weights[0] += times.weights[count] * scale
    return in_lowest_terms(Odds(weights, times.total * scale, term))
