"""Regular expressions that are compiled when first used. Most commands use few of them."""

import re
from typing import Any, cast


def regex(pattern: str, flags: int = 0) -> re.Pattern[str]:
    """For a module's constant. Call its own methods: `re.sub` and the like will not take it."""
    return cast(re.Pattern[str], _Uncompiled(pattern, flags))


class _Uncompiled:
    def __init__(self, pattern: str, flags: int) -> None:
        self.pattern, self._flags = pattern, flags

    def __getattr__(self, name: str) -> Any:
        # It is kept, so later calls go straight to the compiled pattern.
        vars(self)[name] = found = getattr(re.compile(self.pattern, self._flags), name)
        return found
