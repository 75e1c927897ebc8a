"""Small mends to text on its way to the page, for cards and books alike."""

import re

_HYPHEN_AS_MINUS = re.compile(r"(?<![^\s(/])-(?=\d)")
_SPACE_BEFORE_INLINE = re.compile(
    r'(?<=[^\s>])(?<!>,) ((?:<(?:b|i|em|strong|a (?!href="[hm])[^<>]*)>)+)'
)
_SPACE_BEFORE_ICON = re.compile(r'(?<=[^\s>]) (?=<svg class="icon")')


def with_minus(value: object) -> str:
    """For what is worked out. What an author typed prints as typed."""
    return _HYPHEN_AS_MINUS.sub("−", str(value))


def with_safe_spaces(html: str) -> str:
    """If only the last space of some text overflows, WeasyPrint sets one word alone on a line.

    So the space moves to the start of what follows.
    """
    return _SPACE_BEFORE_ICON.sub("<span> </span>", _SPACE_BEFORE_INLINE.sub(r"\1 ", html))
