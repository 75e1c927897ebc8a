"""Rules, effects and checks as their author typed them."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from rulewright.diagnostics import Snippet, Span
from rulewright.frozen import frozen
from rulewright.model.types import Type
from rulewright.runtime.effects import Action as Action


@frozen
class InputSource:
    name: Snippet
    type: Snippet
    default: Snippet | None = None
    minimum: int | None = None
    maximum: int | None = None
    description: str = ""


@frozen
class RuleSource:
    """The rule's name and text are on the entry of the same id."""

    id: str
    span: Span
    inputs: tuple[InputSource, ...]
    lets: tuple[tuple[Snippet, Snippet], ...]
    result: Snippet | tuple[tuple[Snippet, Snippet], ...]
    examples: tuple[Snippet, ...] = ()
    moments: tuple[tuple[Snippet, Snippet], ...] = ()
    """The name of each, and the expression for the things in play then."""


@frozen(eq=False)
class EffectSource:
    key: str
    """Unique in the game and the same in each build, such as `keyword.keen.1`."""
    span: Span
    owner: str
    """The title of the kind or record that has it."""
    owner_name: str
    """What a player calls the owner, such as "Keen"."""
    when: Snippet
    action: Action
    changes: tuple[tuple[Snippet, Snippet | None], ...]
    """Each step with its expression. A reroll has no expression."""
    test: Snippet | None = None
    x: Type | None = None
    """For a keyword that takes a value: INT, held in its `number`, or DICE, in its `dice`."""

    @property
    def description(self) -> str:
        """Such as "if face == 1: reroll face"."""
        form = {"reroll": "reroll {0}", "add": "add {1} to {0}", "set": "set {0} to {1}"}
        does = ", ".join(form[self.action].format(*change) for change in self.changes)
        return " ".join((f"if {self.test.strip()}: {does}" if self.test else does).split())


@frozen(eq=False)
class RuleFieldSource:
    """An `x-rule` field of one kind or record, with all the expressions typed in it."""

    owner: str
    """The title of the kind or record."""
    name: str
    """What expressions and apps call, such as `leaves`."""
    attribute: str
    """Where an owner holds its FieldRule, such as `leaves_rule`."""
    span: Span
    inputs: tuple[InputSource, ...]
    result: Snippet
    """The type."""
    expressions: Mapping[str, Snippet]
    """By the key of the FieldRule, which is unique in the game, such as `order.rally.leaves`."""
    is_optional: bool = False
    """The attribute may hold None."""
    description: str = ""


class StepSource(NamedTuple):
    """One name under a check's `for` or `let`."""

    name: Snippet
    expression: Snippet
    is_loop: bool


def check_steps(
    loops: Mapping[Snippet, Snippet], lets: Mapping[Snippet, Snippet]
) -> tuple[StepSource, ...]:
    """In the order written."""
    steps = [StepSource(*pair, is_loop=True) for pair in loops.items()]
    steps += [StepSource(*pair, is_loop=False) for pair in lets.items()]
    return tuple(sorted(steps, key=lambda step: step.name.span.start))


@frozen
class CheckSource:
    id: str
    span: Span
    each: str | None
    """The title of the kind or record that it judges."""
    require: Snippet
    message: Snippet
    """Plain text with `{{ }}`."""
    severity: Literal["error", "warning"] = "error"
    steps: tuple[StepSource, ...] = ()
    is_in_schema: bool = False
    """It is one of a schema's `x-checks`, and not an entry."""
    subject: Snippet | None = None
    """In a schema, its `each` as typed."""
    within: str | None = None
    """It then judges only the records that something of this title holds."""
