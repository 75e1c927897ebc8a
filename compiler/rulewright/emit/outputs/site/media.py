"""The pictures and fonts that pages use, as files of the site."""

import re
from base64 import b64encode
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from html import unescape
from pathlib import PurePosixPath
from urllib.parse import quote, urljoin
from xml.etree import ElementTree

from markupsafe import escape

from rulewright.diagnostics import Fault
from rulewright.emit.html.assets import BASE_URL, ICONS, Assets, is_standard, path_of
from rulewright.emit.html.icons import tinted_picture, uncoloured_svg
from rulewright.emit.html.symbols import SYMBOLS
from rulewright.model.folder import GameFolder
from rulewright.model.icons import IMAGE_SUFFIXES
from rulewright.output.cache import checksum
from rulewright.regex import regex

_FONT_SUFFIXES = (".ttf", ".otf", ".woff", ".woff2")
_SVG = "http://www.w3.org/2000/svg"
_PICTURE = regex(r'<(?:img|image)\b(?:[^>"]++|"[^"]*+")*+>')
_SOURCE = regex(r' (src|href|xlink:href)="([^"]*)"')
_ICON = regex(r'<svg class="icon" data-icon="([^"]*)"[^>]*><image href="([^"]*)".*?</svg>')
_OWN_COLOUR = re.compile(
    rb"""(?:fill|stroke|color)\s*[=:]\s*["']?(?!none|currentcolor)[#\w]""", re.I
)
_ACTIVE = frozenset({"script", "foreignObject", "iframe", "set", "animate", "handler"})
_ELSEWHERE = regex(r"""@import[^;]*;?|url\((?!\s*["']?(?:#|data:))[^)]*\)""", re.IGNORECASE)
_MOST_NESTED = 4


class Media:
    """Each file is named by its content, so a browser may keep it for ever."""

    def __init__(self, folder: GameFolder, icon_label: Callable[[str], str]) -> None:
        self._icon_label = icon_label
        self._assets = Assets(folder)
        self.files: dict[str, bytes] = {}
        """Those that were asked for so far, by their paths in the site."""
        self.address = cache(self._address)
        """From an address as books have it, and the one that it is relative to. Empty if bad."""
        self._icon = cache(self._icon_html)

    def add(self, name: str, data: bytes, suffix: str) -> str:
        """Gives the path of a new file."""
        stem = re.sub(r"[^a-z0-9]+", "-", name.lower()).strip("-")[:40]
        self.files[path := f"media/{stem or 'file'}-{checksum(data)[:10]}{suffix}"] = data
        return path

    def in_html(self, html: str) -> str:
        """With the site's addresses for all its pictures."""
        if "<im" not in html:
            return html
        html = _ICON.sub(lambda found: self._icon(found[1], unescape(found[2])) or found[0], html)
        return _PICTURE.sub(self._picture, html)

    def _picture(self, found: re.Match[str]) -> str:
        def moved(source: re.Match[str]) -> str:
            address = self.address(unescape(source[2]))
            return f' {source[1]}="{escape(address)}"' if address else ""

        tag = _SOURCE.sub(moved, found[0])
        if not tag.startswith("<img"):
            return tag
        unnamed = "" if ' alt="' in tag else ' alt=""'
        return f'<img loading="lazy"{unnamed}{tag.removeprefix("<img")}'

    def _address(self, typed: str, base: str = BASE_URL) -> str:
        if typed.startswith("data:"):
            return typed
        try:
            url = urljoin(base, typed)
            data, suffix = self._read(url)
        except (Fault, OSError, ValueError):
            # The PDFs report a picture that is missing, and the site goes without it.
            return ""
        if is_standard(url) and suffix in _FONT_SUFFIXES:
            font = self._assets.locate(url)
            for licence in font.parent.glob(f"{font.stem.partition('-')[0]}-LICENSE.*"):
                self.files[f"media/{licence.stem}.txt"] = licence.read_bytes()
        return self.add(PurePosixPath(path_of(url)).stem, data, suffix)

    def _read(self, url: str, depth: int = 0) -> tuple[bytes, str]:
        """A picture or font, and its suffix. No other file of the game may reach the site."""
        path = path_of(url)
        name = self._assets.icon_file(path) if path.startswith(ICONS) else path
        suffix = PurePosixPath(name).suffix.lower()
        if suffix not in (*IMAGE_SUFFIXES, *_FONT_SUFFIXES) or depth > _MOST_NESTED:
            raise ValueError(url)
        data = self._assets.read(url)
        return self._still_svg(data, url, depth) if suffix == ".svg" else data, suffix

    def _still_svg(self, data: bytes, url: str, depth: int) -> bytes:
        """With no script, and with the pictures that it shows inside it, as browsers require."""
        try:
            root = ElementTree.fromstring(data)
        except (ElementTree.ParseError, LookupError):
            raise ValueError(url) from None
        for element in list(root.iter()):
            if "}" not in element.tag:
                element.tag = f"{{{_SVG}}}{element.tag}"
            element[:] = [one for one in element if _is_still(one.tag)]
            if element.tag.endswith("}style"):
                element.text = _ELSEWHERE.sub("", element.text or "")
            for name, value in element.attrib.copy().items():
                if name.lower().startswith("on"):
                    del element.attrib[name]
                elif name.endswith("href") and not value.startswith(("#", "data:image/")):
                    element.set(name, self._inside(urljoin(url, value), depth))
                elif name == "font-family":
                    # A picture cannot use the page's fonts.
                    element.set(name, f"'{value}',Arial,sans-serif" if SYMBOLS in url else value)
                elif not name.endswith("href"):
                    element.set(name, _ELSEWHERE.sub("none", value))
        if path_of(url).startswith(ICONS) and (colour := url.partition("?")[2]):
            root.attrib |= {"color": f"#{colour}", "fill": root.get("fill", "currentColor")}
        if root.tag != f"{{{_SVG}}}svg":
            raise ValueError(url)
        still: bytes = ElementTree.tostring(root)
        return still

    def _inside(self, url: str, depth: int) -> str:
        with suppress(Fault, OSError, ValueError):
            return _data_address(*self._read(url, depth + 1))
        return ""

    def _icon_html(self, name: str, address: str) -> str:
        """One of a single colour is a mask over the colour of its text. Any other is a picture."""
        try:
            data, suffix = self._read(urljoin(BASE_URL, address))
        except (Fault, OSError, ValueError):
            return ""
        label = escape(self._icon_label(unescape(name)))
        spoken = f'role="img" aria-label="{label}"' if label else 'aria-hidden="true"'
        opening = f'<svg class="icon" {spoken} viewBox="0 0 24 24"'
        if suffix == ".svg":
            is_plain = not _OWN_COLOUR.search(uncoloured_svg(data)) and b"image" not in data
        else:
            is_plain = tinted_picture(data, "#808080") is not data
        if not is_plain:
            return f'{opening}><image href="{escape(address)}" width="24" height="24"/></svg>'
        # A page that is opened from disk may not take a mask from another file.
        mask = f"url({_data_address(data, suffix)}) center/contain no-repeat"
        return f'{opening} style="background:currentColor;mask:{mask}"></svg>'


def _is_still(tag: str) -> bool:
    space, _, name = tag.rpartition("}")
    return space in ("", f"{{{_SVG}") and name not in _ACTIVE


def _data_address(data: bytes, suffix: str) -> str:
    if suffix == ".svg":
        return f"data:image/svg+xml,{quote(data, safe='=/:,.')}"
    sort = "jpeg" if suffix == ".jpg" else suffix[1:]
    return f"data:image/{sort};base64,{b64encode(data).decode()}"
