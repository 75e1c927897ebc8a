"""What an author can change when odds are refused."""

from rulewright.runtime.budget import TooLarge
from rulewright.runtime.chains import NeverEnds, TooManyStates


def advice(error: Exception) -> str | None:
    match error:
        case NeverEnds():
            return "make `until` hold in that state too, or give the repeat a most number of rounds"
        case TooManyStates():
            return (
                "keep in the state only what the next round needs, and use min() or max() "
                "to keep each of its numbers within a small range"
            )
        case TooLarge() if error.term.startswith("a draw"):
            return (
                "draw fewer, or first take from each card just what matters, as in "
                "[card.suit for card in draw(...)], and do not use their order"
            )
        case TooLarge() if error.term:
            return "use fewer dice, or sum or count them in place of keeping every one"
    return None
