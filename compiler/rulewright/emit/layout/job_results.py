"""What a piece of layout gives, in a form that can cross processes and be cached."""

from __future__ import annotations

import json
from typing import Any, Self

from rulewright.diagnostics.complaint import Complaint
from rulewright.emit.html.assets import Assets
from rulewright.frozen import frozen
from rulewright.output.cache import Cache


@frozen
class JobResult:
    data: bytes
    notes: Any
    complaints: tuple[Complaint, ...]
    files: dict[str, str]
    """The checksum of each file that went into it, by address."""

    def encode(self) -> bytes:
        return json.dumps([self.notes, self.complaints, self.files]).encode() + b"\n" + self.data

    @classmethod
    def decode(cls, stored: bytes) -> Self:
        about, _, data = stored.partition(b"\n")
        notes, complaints, files = json.loads(about)
        return cls(data, notes, tuple(Complaint(*one) for one in complaints), files)

    @classmethod
    def recalled(cls, cache: Cache, key: str, assets: Assets) -> Self | None:
        """The cached result, unless a file that went into it has changed."""
        if (stored := cache.get(key)) is None:
            return None
        made = cls.decode(stored)
        is_current = all(assets.digest(url) == checksum for url, checksum in made.files.items())
        return made if is_current else None
