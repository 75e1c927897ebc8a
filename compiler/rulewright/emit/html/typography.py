"""Works around a fault in how WeasyPrint breaks lines, for cards and books alike."""

from rulewright.regex import regex

_SPACE_BEFORE_INLINE = regex(
    r'(?<=[^\s>])(?<!>,)[ \n]((?:<(?:b|i|em|strong|a (?!href="[hm])[^<>]*)>)+)'
)
_SPACE_BEFORE_ICON = regex(r'(?<=[^\s>])[ \n](?=<svg class="icon"|<(?:img|span) class="symbol)')


def with_safe_spaces(html: str) -> str:
    """Moves a space from before an inline element to inside it.

    If only the last space of some text overflows, WeasyPrint puts one word alone on a line.
    """
    return _SPACE_BEFORE_ICON.sub("<span> </span>", _SPACE_BEFORE_INLINE.sub(r"\1 ", html))
