"""Anchors such as `&bird.text`, which YAML allows and the C parser does not."""

import re
from contextlib import suppress
from typing import Any

import yaml

from rulewright.regex import regex

# A name stops before a quote or a ";", so that `&nbsp;` and the end of quoted text are left alone.
_NAME = regex(r"""[^\s,\[\]{}"'\\;]*[^\s,\[\]{}"'\\;:]""")
_ANCHOR = regex(rf"&(?<![^\s\[{{,]&)({_NAME.pattern})")
_ANCHOR_OR_ALIAS = regex(rf"[&*](?<![^\s\[{{,].)({_NAME.pattern})")
_PARSER_TAKES = regex(r"[A-Za-z0-9_-]+")
_NAME_TOKENS = (yaml.AnchorToken, yaml.AliasToken)


def with_plain_names(text: str) -> str:
    """The text for the parser, with underscores for each such name. No position changes.

    The reader takes the real names from the file.
    """
    names = {name for name in _ANCHOR.findall(text) if not _PARSER_TAKES.fullmatch(name)}
    if not names:
        return text

    def masked(starts: set[int] | None) -> str:
        def mask(found: re.Match[str]) -> str:
            is_name = found[1] in names and (starts is None or found.start() in starts)
            return found[0][0] + "_" * len(found[1]) if is_name else found[0]

        return _ANCHOR_OR_ALIAS.sub(mask, text)

    # Only the scanner can tell an anchor from the same word in the middle of some text.
    scanner: Any = yaml.CSafeLoader(masked(None))
    starts = set()
    with suppress(yaml.YAMLError):
        while (token := scanner.get_token()) is not None:
            if type(token) in _NAME_TOKENS:
                starts.add(token.start_mark.index)
        return masked(starts)
    # Broken YAML gives no values, so only the place of its fault matters.
    return masked(None)
