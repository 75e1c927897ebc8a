"""What a check says when it fails."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Problem:
    check: str
    """The id of the check."""
    message: str
    severity: Literal["error", "warning"] = "error"

    def __str__(self) -> str:
        return self.message
