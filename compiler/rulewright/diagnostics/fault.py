"""A diagnostic, and the two ways one travels: in an Outcome, or raised within a stage."""

from collections.abc import Iterable, Sequence
from typing import Generic, Literal, TypeVar

from rulewright.diagnostics.span import Span
from rulewright.frozen import frozen
from rulewright.runtime.suggestions import did_you_mean as did_you_mean
from rulewright.runtime.suggestions import nearest as nearest

T_co = TypeVar("T_co", covariant=True)


@frozen(slots=True)
class Diagnostic:
    code: str
    message: str
    span: Span
    hint: str | None = None
    severity: Literal["error", "warning"] = "error"


@frozen(slots=True)
class Outcome(Generic[T_co]):
    """What a stage returns. The value is None where errors left nothing to go on with."""

    value: T_co | None
    diagnostics: tuple[Diagnostic, ...] = ()


class Fault(Exception):
    """Abandons one piece of work; its stage collects the diagnostics and goes on."""

    def __init__(self, first: Diagnostic, *others: Diagnostic) -> None:
        super().__init__(first, *others)
        self.diagnostics: tuple[Diagnostic, ...] = (first, *others)

    @staticmethod
    def of(diagnostics: Sequence[Diagnostic]) -> "Fault":
        """For work whose parts failed. They may all have failed for causes already reported."""
        return Fault(*diagnostics) if diagnostics else AlreadyReported()

    @classmethod
    def at(cls, span: Span, code: str, message: str, hint: str | None = None) -> "Fault":
        return cls(Diagnostic(code, message, span, hint))


class AlreadyReported(Fault):
    """Abandons work that depends on something broken, so that one mistake gives one message."""

    def __init__(self) -> None:
        self.diagnostics = ()


def shortened(text: str, most: int) -> str:
    """For a message, in at most so many characters."""
    return text if len(text) <= most else f"{text[: most - 3]}..."


def has_errors(diagnostics: Iterable[Diagnostic]) -> bool:
    return any(diagnostic.severity == "error" for diagnostic in diagnostics)
