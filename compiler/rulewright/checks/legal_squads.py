"""Finds the units of which no squad can be legal.

It looks for one legal squad of each, and the standard squad's own checks judge every try. It
starts with no options, and adds only what a broken limit asks for.
"""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from rulewright import limits
from rulewright.checks.judging import held_problems
from rulewright.diagnostics import Diagnostic, Fault
from rulewright.linking.game import Linked
from rulewright.model.names import counted
from rulewright.model.shapes import is_standard
from rulewright.regex import regex
from rulewright.runtime.holders import Held, Place
from rulewright.runtime.wording import listed

_MOST_TRIES = 2_000
# More options may mend these. They never mend any other problem.
_MENDED_BY_MORE = {"too_few_options", "option_needs", "nothing_to_replace"}
_OF_THE_ARMY = ("option_only", "option_faction")
# An `only` that reads more than this may hold in some list, so it is taken to hold.
_FIXED = {"squad.size", "squad.models", "squad.unit"}
_READ = regex(r"\b(?:squad|army)\b(?:\.\w+)?")
_FIX = regex(r" (Remove|Add) (?!.*\. (Remove|Add) ).*")


def impossible_units(linked: Linked) -> Iterator[Diagnostic]:
    game = linked.game
    for shape in game.kinds.values():
        for unit in game.catalogues[shape.name] if shape.standard == "unit" else ():
            with suppress(Fault):
                if not _has_plain_squad(unit) and (reason := _Search(linked, unit).reason()):
                    message = f"no squad of {unit.name} can be legal"
                    yield Diagnostic("no-legal-squad", message, game.origins[unit].span, reason)


def _has_plain_squad(unit: Any) -> bool:
    """Whether each group that needs a pick needs one, and has an option that asks for nothing.

    Most units are like that, and judging a squad of each would be a tenth of the time of `check`.
    """
    spare = Counter(unit.weapons * unit.size.least)
    for group in (one for one in unit.options if one.least_picks):
        plain = (
            one
            for one in group.of
            if not (one.needs or one.excludes or one.only_rule or one.for_all or _factions(one))
            and one not in unit.offered_again
            and Counter(one.replaces) <= spare
        )
        if group.per or group.least_picks > 1 or (option := next(plain, None)) is None:
            return False
        spare.subtract(option.replaces)
    return True


class _Search:
    def __init__(self, linked: Linked, unit: Any) -> None:
        self.linked = linked
        self.unit = unit
        self.shapes = {shape.standard: shape for shape in linked.game.shapes.values()}
        self.checks = [
            check
            for check in linked.game.program.checks
            if check.source.each == self.shapes["squad"].title
            and is_standard(check.source.span)
            and (check.source.within is None or check.source.id in _OF_THE_ARMY)
        ]
        self.tried: set[object] = set()
        self.dead_end = ""

    def reason(self) -> str | None:
        """Why no squad is legal. None if one is, or if there are too many to try."""
        unit = self.unit
        if not any(check.source.id == "too_few_options" for check in self.checks):
            return None
        factions = dict.fromkeys(one for option in unit.offered for one in _factions(option))
        for size in range(max(unit.size.least, 1), unit.size.largest + 1, unit.size_step):
            for faction in factions or [None]:
                if self._can_finish(size, faction, Counter()):
                    return None
        return self.dead_end or None

    def _can_finish(self, size: int, faction: object, picks: Counter[Any], depth: int = 0) -> bool:
        if (state := (size, faction, frozenset(picks.items()))) in self.tried:
            return False
        self.tried.add(state)
        if len(self.tried) > _MOST_TRIES or depth > limits.NESTING:
            return True
        if not picks and (first := self._additions(size, picks, {"too_few_options"})):
            # The squad with no options is known to lack some, so it need not be judged.
            return any(self._can_finish(size, faction, Counter(dict([one])), 1) for one in first)
        problems = self._problems(size, faction, picks)
        if not problems:
            return True
        final = [one for one in problems if one.code not in _MENDED_BY_MORE]
        if not final and any(
            self._can_finish(size, faction, picks + Counter({option: count}), depth + 1)
            for option, count in self._additions(size, picks, {one.code for one in problems})
        ):
            return True
        if not self.dead_end:
            parts = [counted(size, "model"), *(_named(*pick) for pick in picks.items())]
            said = _FIX.sub("", (final or problems)[0].message)
            self.dead_end = f"with {listed(parts, last=' and ')}, for example: {said}"
        return False

    def _additions(self, size: int, picks: Counter[Any], broken: set[str]) -> list[tuple[Any, int]]:
        """A legal squad that has these picks also has one of the additions."""
        offered = self.unit.offered
        if "option_needs" in broken:
            needed = next(one for option in picks for one in option.needs if one not in picks)
            return [(needed, 1)] if needed in offered else []
        for group in self.unit.options if "too_few_options" in broken else ():
            least = group.least_picks * (size // (group.per or size))
            if (lacking := least - sum(picks[option] for option in group.of)) > 0:
                return [(option, count) for count in (lacking, 1) for option in group.of]
        if "too_few_options" in broken:
            # Groups that share options have each counted the same pick.
            return [
                (one, 1) for group in self.unit.options if group.least_picks for one in group.of
            ]
        replaced = {weapon for option in picks for weapon in option.replaces}
        return [(option, 1) for option in offered if not replaced.isdisjoint(option.gives)]

    def _problems(self, size: int, faction: object, picks: Counter[Any]) -> list[Diagnostic]:
        typed = [self._made("option_pick", name=one.id, count=n) for one, n in picks.items()]
        squad = self._made("squad", unit=self.unit, models=size, options=tuple(typed))
        army = self._made("army", squads=(squad,), faction=faction)
        held = Held(squad, (), Place(army, (squad,), 0), Held(army))
        conditions = " ".join(str(one.only_rule) for one in picks if one.only_rule)
        is_fixed = _FIXED.issuperset(_READ.findall(conditions))
        checks = [one for one in self.checks if is_fixed or one.source.id != "option_only"]
        return held_problems(self.linked, checks, held, self.linked.game.origins[self.unit].span)

    def _made(self, standard: str, **values: object) -> object:
        """A record with only these values, whatever more the game requires of one."""
        shape = self.shapes[standard]
        classes = self.linked.evaluator.declarations.vocabulary.classes
        made: object = object.__new__(classes[shape.title])
        defaults = {one.attribute: one.default for one in shape.fields if not one.derive}
        vars(made).update(defaults | values)
        return made


def _factions(option: Any) -> tuple[object, ...]:
    factions = getattr(option, "faction", ())
    return factions if isinstance(factions, tuple) else ()


def _named(option: Any, count: int) -> str:
    return f"{count}x {option.name}" if count > 1 else str(option.name)
