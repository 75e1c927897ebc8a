"""A whole set of icons in one file, in Iconify's JSON format."""

import json
import re
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from rulewright.frozen import frozen
from rulewright.regex import regex

_DEFAULTS = {"left": 0, "top": 0, "width": 16, "height": 16}
_LONGEST_CHAIN = 32
_ASKS_NO_CREDIT = regex(r"CC0|Unlicense|0BSD|MIT-0|Public Domain", re.IGNORECASE)


class Credit(NamedTuple):
    set: str
    author: str
    licence: str


@frozen
class IconSet:
    file: str
    """From the top of the game."""
    data: dict[str, Any]
    info: dict[str, Any] | None
    """Its author and licence, which npm's packages keep in a second file."""

    @property
    def prefix(self) -> str:
        return str(self.data.get("prefix", ""))

    @property
    def names(self) -> list[str]:
        return [*self.data["icons"], *_table(self.data, "aliases")]

    @property
    def credit(self) -> Credit | None:
        """None if its licence asks for none, or is not known."""
        author, licence = (_table(self.info, key) for key in ("author", "license"))
        terms = licence.get("title") or licence.get("spdx")
        if not self.info or not terms or _ASKS_NO_CREDIT.match(str(licence.get("spdx") or terms)):
            return None
        name = str(self.info.get("name") or self.prefix)
        site = re.sub(r"^https?://(www\.)?|/$", "", str(author.get("url", "")))
        who = str(author.get("name") or name)
        return Credit(name, f"{who} ({site})" if site else who, str(terms))

    def svg(self, name: str) -> str:
        """An icon as a file of its own. Raises a ValueError."""
        icon = self._resolved(name)
        left, top, width, height = (float(icon[key]) for key in _DEFAULTS)
        if min(width, height) <= 0:
            raise ValueError(name)
        turns = int(icon["rotate"]) % 4
        across, down = (height, width) if turns % 2 else (width, height)
        # It is flipped and then turned, both about its middle.
        moves = (
            f"translate({across / 2:g} {down / 2:g}) rotate({90 * turns})"
            f" scale({-1 if icon['hFlip'] else 1} {-1 if icon['vFlip'] else 1})"
            f" translate({-left - width / 2:g} {-top - height / 2:g})"
        )
        return (
            '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
            f' viewBox="0 0 {across:g} {down:g}"><g transform="{moves}">{icon["body"]}</g></svg>'
        )

    def _resolved(self, name: str) -> dict[str, Any]:
        """An alias's sizes replace its parent's, and its turns and flips add to them."""
        chain: list[dict[str, Any]] = []
        while name not in self.data["icons"] and len(chain) < _LONGEST_CHAIN:
            chain.append(_table(_table(self.data, "aliases"), name))
            name = str(chain[-1].get("parent"))
        chain.append(_table(self.data["icons"], name))
        if not isinstance(chain[-1].get("body"), str):
            raise ValueError(name)
        icon = _DEFAULTS | {key: self.data[key] for key in _DEFAULTS if key in self.data}
        for one in reversed(chain):
            icon |= one
        chain.append(self.data)
        flips = {key: sum(bool(one.get(key)) for one in chain) % 2 for key in ("hFlip", "vFlip")}
        return icon | flips | {"rotate": sum(one.get("rotate", 0) for one in chain)}


def icon_sets(files: dict[str, Path]) -> list[IconSet]:
    """The sets among some JSON files, by their names. Raises a ValueError with a file's name."""
    read = {}
    for name, path in files.items():
        try:
            status = path.stat()
            read[name] = _json(path, status.st_mtime_ns, status.st_size)
        except (ValueError, OSError, RecursionError):
            raise ValueError(name) from None
    infos = {str(one.get("prefix")): one for one in read.values() if _table(one, "license")}
    return [
        IconSet(name, data, _table(data, "info") or infos.get(str(data.get("prefix"))))
        for name, data in read.items()
        if _table(data, "icons")
    ]


@lru_cache(maxsize=16)
def _json(path: Path, *_version: int) -> dict[str, Any]:
    data = json.loads(path.read_bytes())
    return data if isinstance(data, dict) else {}


def _table(holder: dict[str, Any] | None, key: str) -> dict[str, Any]:
    value = holder and holder.get(key)
    return value if isinstance(value, dict) else {}
