"""What an author can change when odds are refused."""

from rulewright.runtime.budget import TooLarge
from rulewright.runtime.chains import NeverEnds, TooManyStates


def advice(error: Exception) -> str | None:
    match error:
        case NeverEnds():
            return (
                "make `until` hold in that state too, "
                "or give the repeat a number of rounds to stop at"
            )
        case TooManyStates():
            return (
                "keep in the state only what the next round needs, and use min() or max() "
                "to keep each of its numbers within a small range"
            )
        case TooLarge() if error.term.startswith("a draw"):
            return (
                "draw fewer, or draw from just what matters of each card, as in "
                "draw([card.suit for card in cards], 7)"
            )
        case TooLarge() if error.term:
            return "use fewer dice, or sum or count them in place of keeping every one"
    return None
