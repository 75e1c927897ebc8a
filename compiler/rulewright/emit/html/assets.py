"""The files that a page may use, by address. Nothing else can be reached from one."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from html import unescape
from pathlib import Path
from urllib.parse import quote, unquote, urljoin, urlsplit

from rulewright import library
from rulewright.diagnostics import Fault, SourceFile, Span
from rulewright.emit.html.icons import ICONS as ICONS
from rulewright.emit.html.icons import tinted_picture, uncoloured_svg
from rulewright.emit.html.symbols import ON_DISC, SYMBOLS, picture_at
from rulewright.model.folder import GameFolder
from rulewright.model.icons import STANDARD_PREFIX, Icons
from rulewright.output.cache import checksum, digest
from rulewright.regex import regex

BASE_URL = "https://game.invalid/top/"
"""The address of the game's folder. It is fixed, so that output never depends on its path."""

# A game's own files cannot start with a dot.
STANDARD = ".standard/"

NOWHERE = Span(SourceFile(""))
_MENTION = regex(r"""(?:(?:src|href)=|@import\s+|url\(\s*)(?:"([^"]+)"|'([^']+)'|([^\s)>]+))""")


def url_of(path: str) -> str:
    """The address of a file, given its path from the top of the game."""
    return quote(path)


def path_of(url: str) -> str:
    """The path from the top of the game that an address stands for, to show in messages."""
    if url.startswith(BASE_URL):
        return unquote(urlsplit(url).path).removeprefix(urlsplit(BASE_URL).path)
    site = urljoin(BASE_URL, "/")
    return f"../{unquote(url.removeprefix(site))}" if url.startswith(site) else url


@dataclass
class Assets:
    folder: GameFolder
    _digests: dict[str, str] = field(default_factory=dict)
    _mentioned: dict[str, list[str]] = field(default_factory=dict)

    @cached_property
    def icons(self) -> Icons:
        return self.folder.icons()

    def read(self, url: str) -> bytes:
        """A file, or a picture that is made for its address. Raises a Fault or an OSError."""
        path = path_of(url)
        if path.startswith(SYMBOLS) and (picture := picture_at(path, ICONS)):
            return picture
        if not path.startswith(ICONS):
            return self.locate(url).read_bytes()
        data = self.icons.drawing(_icon_name(path), NOWHERE) or self.locate(url).read_bytes()
        if self.icon_file(path).lower().endswith(".svg"):
            return uncoloured_svg(data) if path.startswith(ICONS + ON_DISC) else data
        colour = urlsplit(url).query[:6]
        return tinted_picture(data, f"#{colour}") if colour else data

    def locate(self, url: str, asked_at: Span = NOWHERE) -> Path:
        """Raises a Fault for anything but a file of the game or of the standard library."""
        path = path_of(url)
        if not url.startswith(BASE_URL):
            hint = "copy the file into the game's folder: a build never uses the network"
            raise Fault.at(asked_at, "outside-game", f'"{path}" is outside the game', hint)
        if path.startswith(ICONS):
            path = self.icon_file(path)
        if path.startswith(STANDARD):
            return GameFolder.at(library.TEMPLATES).locate(path.removeprefix(STANDARD), asked_at)
        return self.folder.locate(path, asked_at)

    def icon_file(self, path: str) -> str:
        """An icon's address always ends in `.svg`, whatever the type of its file."""
        name = _icon_name(path)
        if found := self.icons.in_set(name):
            return f"{found[0].file}/{name}.svg"
        standard = f"{STANDARD}icons/{name.removeprefix(STANDARD_PREFIX)}.svg"
        return self.icons.files.get(name, standard)

    def digest(self, url: str) -> str:
        """A digest of a file's content, or of the reason that it cannot be read."""
        if is_standard(url):
            return ""
        if url not in self._digests:
            try:
                self._digests[url] = checksum(self.read(url))
            except (Fault, OSError) as refusal:
                self._digests[url] = digest(repr(refusal))
        return self._digests[url]

    def digest_of_mentions(self, text: str, base: str = BASE_URL) -> str:
        """A digest of every file that some HTML or CSS names, and of those that they name."""
        return "".join(map(self.digest, self._reached(_mentions(text, base), set())))

    def _reached(self, urls: list[str], seen: set[str]) -> Iterator[str]:
        for url in urls:
            if url not in seen:
                seen.add(url)
                yield url
                if url.lower().endswith((".svg", ".css")) and ICONS not in url:
                    yield from self._reached(self._mentioned_by(url), seen)

    def _mentioned_by(self, url: str) -> list[str]:
        if url not in self._mentioned:
            try:
                self._mentioned[url] = _mentions(self.read(url).decode("utf-8", "replace"), url)
            except (Fault, OSError, ValueError):
                self._mentioned[url] = []  # Layout reports it.
        return self._mentioned[url]


def _mentions(text: str, base: str) -> list[str]:
    typed = (match[match.lastindex or 0] for match in _MENTION.finditer(text))
    urls = (_joined(one, base) for one in typed if not one.startswith("data:"))
    return [url for url in urls if url.startswith(BASE_URL)]


@lru_cache(maxsize=4096)
def _joined(typed: str, base: str) -> str:
    try:
        return urljoin(base, unescape(typed)).partition("#")[0]
    except ValueError:
        return ""  # Layout reports it.


def _icon_name(path: str) -> str:
    return path.removeprefix(ICONS).removeprefix(ON_DISC).removesuffix(".svg")


def is_standard(url: str) -> bool:
    """Whether it is one of our own files, which change only with Rulewright itself."""
    return url.startswith(BASE_URL + STANDARD)
