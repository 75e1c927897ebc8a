"""The lines of a log: what was rolled or drawn, which effects applied, and where."""

from dataclasses import dataclass

from .effects import Action
from .tables import Row
from .wording import listed, show


@dataclass(frozen=True)
class RuleStep:
    rule: str
    step: str
    round: int | None = None
    """From 1, in a rule that `repeat` runs."""
    effect: str = ""
    """For what an effect rolls, the name of its owner."""

    def __str__(self) -> str:
        name = self.rule if self.step in ("", "result") else f"{self.rule}.{self.step}"
        notes = listed(filter(None, [self.round and f"round {self.round}", self.effect]))
        return f"{name} ({notes})" if notes else name


@dataclass(frozen=True)
class Labelled:
    path: tuple[RuleStep, ...]
    """From the rule that was called down to the one at work. Empty outside any rule."""

    @property
    def rule(self) -> str:
        return self.path[-1].rule if self.path else ""

    @property
    def step(self) -> str:
        return self.path[-1].step if self.path else ""

    def _labelled(self, text: str) -> str:
        return f"{listed(self.path, ' > ')}, {text}" if self.path else text


@dataclass(frozen=True)
class LoggedRoll(Labelled):
    """One roll or draw, such as `2d6`."""

    text: str
    faces: tuple[object, ...]
    """Each die's face, or each card, in the order in which they came."""
    value: object
    """What the rule got: a total, a pool, a face, a hand or a table's row."""

    def __str__(self) -> str:
        are_numbers = all(isinstance(face, int) for face in self.faces)
        line = f"{self.text}: {listed(self.faces, ' ' if are_numbers else ', ') or 'blank'}"
        adds_something = isinstance(self.value, int | Row) and self.faces != (self.value,)
        outcome = show(self.value) if adds_something else ""
        return self._labelled(f"{line} = {outcome}" if outcome else line)


@dataclass(frozen=True)
class LoggedEffect(Labelled):
    """An effect that applied to a step."""

    owner: object
    """The entry or record that has the effect."""
    name: str
    """What a player calls the owner."""
    moment: str
    action: Action
    before: object
    after: object
    """None for a reroll, whose new dice are on the lines that follow."""

    def __str__(self) -> str:
        before, after = show(self.before), show(self.after)
        change = f"rerolls {before}" if self.action == "reroll" else f"{before} → {after}"
        return self._labelled(f"{self.name}: {change}")
