"""What an author can change when odds are refused."""

from rulewright.runtime.budget import TooLarge
from rulewright.runtime.chains import NeverEnds, TooManyStates


def advice(error: Exception) -> str | None:
    match error:
        case NeverEnds():
            return "make `until` hold in that state too, or give the repeat a most number of rounds"
        case TooManyStates() if error.has_end:
            return (
                "keep in the state only what the next round needs; give any number in it that can "
                "grow for ever a bound, with min() or max()"
            )
        case TooManyStates():
            return (
                "keep in the state only what the next round needs, and add up anything else "
                "with sum(... for _ in range(...))"
            )
        case TooLarge() if error.term:
            return "use fewer dice, or sum or count them in place of keeping every one"
    return None
