"""Rules and checks as their author typed them."""

from dataclasses import dataclass
from typing import Literal

from rulewright.diagnostics import Snippet, Span


@dataclass(frozen=True)
class InputSource:
    name: Snippet
    type: Snippet
    default: Snippet | None = None
    minimum: int | None = None
    maximum: int | None = None
    description: str = ""


@dataclass(frozen=True)
class RuleSource:
    """The rule's name and text are on the entry of the same id."""

    id: str
    span: Span
    inputs: tuple[InputSource, ...]
    lets: tuple[tuple[Snippet, Snippet], ...]
    result: Snippet | tuple[tuple[Snippet, Snippet], ...]
    examples: tuple[Snippet, ...] = ()


@dataclass(frozen=True)
class CheckSource:
    id: str
    span: Span
    each: str | None
    """The title of the kind that it judges."""
    require: Snippet
    message: Snippet
    """Plain text with `{{ }}`."""
    severity: Literal["error", "warning"] = "error"
