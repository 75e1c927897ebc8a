"""Works around a fault in how WeasyPrint breaks lines, for cards and books alike."""

import re

_SPACE_BEFORE_INLINE = re.compile(
    r'(?<=[^\s>])(?<!>,) ((?:<(?:b|i|em|strong|a (?!href="[hm])[^<>]*)>)+)'
)
_SPACE_BEFORE_ICON = re.compile(r'(?<=[^\s>]) (?=<svg class="icon")')


def with_safe_spaces(html: str) -> str:
    """If only the last space of some text overflows, WeasyPrint sets one word alone on a line.

    So the space moves to the start of what follows.
    """
    return _SPACE_BEFORE_ICON.sub("<span> </span>", _SPACE_BEFORE_INLINE.sub(r"\1 ", html))
