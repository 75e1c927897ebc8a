"""Faults found during layout, far from the source."""

from typing import Literal, NamedTuple


class Complaint(NamedTuple):
    """A diagnostic as plain data, so that it can cross processes and be cached."""

    code: str
    message: str
    hint: str | None = None
    clue: str = ""
    """Text that the author typed where the fault is: a character, a path or a font's name."""
    severity: Literal["error", "warning"] = "error"
    file: str = ""
    """From the top of the game, where the place is known exactly."""
    line: int = 1
