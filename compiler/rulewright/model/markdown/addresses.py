"""What the address in `[words](address)` may be."""

import re
import unicodedata
from typing import NamedTuple
from urllib.parse import unquote

from rulewright.regex import regex

_WEB = regex(r"https?://|mailto:|(?P<bare>www\.)", re.IGNORECASE)
_IN_GAME = regex(r"(?:[^#:]*?(?P<file>[^#:/]+\.(?:md|markdown)))?(?:#(?P<heading>.*))?", re.I)
_DOCUMENT = regex(r"[^:]+\.(?:txt|pdf|html?|ya?ml|json|csv)(?:#.*)?", re.IGNORECASE)
_REPEAT = regex(r"(.+)-(\d{1,4})")


class Target(NamedTuple):
    """A place in the game's own text. Either may be empty."""

    file: str
    """Without its folder."""
    heading: str

    def readings(self) -> list[tuple[str, int]]:
        """Each heading's key that it may mean, and how many of that name come before it.

        As on the web, "turns-1" is the second heading "Turns", unless there is a "Turns 1".
        """
        repeat = _REPEAT.fullmatch(self.heading)
        later = [(heading_key(repeat[1]), int(repeat[2]))] if repeat else []
        return [(heading_key(self.heading), 0), *later]


def is_address(address: str) -> bool:
    return bool(web_address(address) or target_of(address) or _DOCUMENT.fullmatch(address))


def web_address(address: str) -> str | None:
    web = _WEB.match(address)
    return web and (f"https://{address}" if web["bare"] else address)


def target_of(address: str) -> Target | None:
    found = _IN_GAME.fullmatch(unquote(address)) if 0 < len(address) < 1_000 else None
    return found and Target(found["file"] or "", found["heading"] or "")


def heading_key(heading: str) -> str:
    """The same for "Turns & rounds" as for "turns--rounds", however an editor spells its links."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", heading).casefold()))


def file_name(path: str | None) -> str:
    return re.split(r"[/\\]", path or "")[-1]
