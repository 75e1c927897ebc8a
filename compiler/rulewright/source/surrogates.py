"""Emoji and the like as JSON escapes them, `"\\ud83d\\udc09"`, which the C parser refuses."""

import json
import re
from contextlib import suppress
from typing import Any

import yaml

from rulewright.regex import regex

_PAIR = r"\\u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2}"
_PAIR_OR_ESCAPE = regex(rf"({_PAIR})|\\.")


def joined(text: str) -> str:
    """The text for the parser, with one escape for each such pair. No token's start changes."""
    if not re.search(_PAIR, text):
        return text
    # Only the scanner can tell where a backslash starts an escape.
    masked = re.sub(_PAIR, lambda _: r"\u0020" * 2, text)
    scanner: Any = yaml.CSafeLoader(masked)
    pieces, done = [], 0
    with suppress(yaml.YAMLError):
        while (token := scanner.get_token()) is not None:
            if getattr(token, "style", None) == '"':
                start, end = token.start_mark.index, token.end_mark.index
                quoted = _PAIR_OR_ESCAPE.sub(_one_escape, text[start:end])
                pieces += [text[done:start], quoted.ljust(end - start)]
                done = end
        return "".join([*pieces, text[done:]])
    # Broken YAML gives no values, so only the place of its fault matters.
    return masked


def _one_escape(found: re.Match[str]) -> str:
    if not found[1]:
        return found[0]
    letter = json.loads(f'"{found[1]}"')
    return rf"\U{ord(letter):08x}"
