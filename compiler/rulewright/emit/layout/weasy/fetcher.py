"""How WeasyPrint gets files: from the game or the standard library, after checking them."""

import base64
import io
import re
import ssl
from collections.abc import Iterator
from copy import deepcopy
from pathlib import PurePosixPath
from urllib.parse import unquote_to_bytes, urljoin, urlsplit
from xml.etree.ElementTree import Element

from PIL import Image
from weasyprint.urls import URLFetcher, URLFetcherResponse

from rulewright import limits
from rulewright.diagnostics import Fault
from rulewright.diagnostics.complaint import Complaint
from rulewright.emit.html.assets import (
    BASE_URL,
    ICONS,
    NOWHERE,
    Assets,
    is_standard,
    path_of,
    url_of,
)
from rulewright.emit.html.css.font_names import declared_in, unknown_fonts
from rulewright.emit.html.css.parsing import with_whole_addresses
from rulewright.emit.html.css.stylesheets import FontFile, Style
from rulewright.emit.layout.pictures import rasters, svg_as_pixels
from rulewright.emit.layout.pictures.svg import SVG, Drawing
from rulewright.emit.layout.pictures.svg_as_pixels import PrintedSize
from rulewright.emit.present.colours import hides_any
from rulewright.model.folder import IMAGE_SUFFIXES
from rulewright.output.cache import checksum
from rulewright.watchdog import allow_more

_SVG_TYPE = "image/svg+xml"
_TYPES = {".svg": _SVG_TYPE, ".css": "text/css"}
_ICON_COLOUR = re.compile("([0-9a-f]{6})(-faint)?")
AS_PIXELS = "pixels:"
"""Starts the address of a drawing's pixels, which are fetched only once its size is known."""
_MOST_NESTED = 4
_MOST_KEPT = 32
_NOT_OF_THE_DRAWING = ("style", "class", "opacity", "transform", "width", "height")
"""These attributes of an `<svg>` in a template are for the page to apply."""


class Fetcher(URLFetcher):  # type: ignore[misc]
    """Notes what it served, and what it refused."""

    def __init__(self, style: Style) -> None:
        # The network is never used. An empty context saves loading the computer's certificates.
        super().__init__(ssl_context=ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT), allowed_protocols=())
        self.style = style
        self.assets = Assets(style.folder)
        self.served: dict[str, str] = {}
        self.complaints: list[Complaint] = []
        self.sizes: dict[str, PrintedSize] = {}
        """The largest size at which each drawing is printed, by its path."""
        self._drawn: dict[tuple[str, PrintedSize | None], bytes] = {}

    def fetch(self, url: str, headers: object = None) -> URLFetcherResponse:
        address = url.removeprefix(AS_PIXELS)
        try:
            data, content_type = self._read(address)
            if content_type == "text/css":
                data = with_whole_addresses(data.decode("latin-1"), address).encode("latin-1")
            elif content_type == _SVG_TYPE:
                drawing = self._drawing(data, address)
                if url != address:
                    size = self.sizes.get(path_of(address))
                    data, content_type = self._as_png(drawing, address, size), "image/png"
                elif drawing.is_vector:
                    data = drawing.source()
                else:
                    data = svg_as_pixels.wrapper(drawing.root, AS_PIXELS + address)
            return URLFetcherResponse(url, data, {"Content-Type": content_type})
        except Fault as fault:
            self._complain(fault, path_of(address))
            raise ValueError(url) from None

    def convert_inline(self, svg: Element, size: PrintedSize) -> None:
        """Swaps what is in a template's `<svg>` for its pixels, unless it can stay vector."""
        clone = deepcopy(svg)
        clone.tail = None
        clone.attrib = {key: one for key, one in svg.items() if key not in _NOT_OF_THE_DRAWING}
        clone.attrib |= {"width": f"{size[0]:f}", "height": f"{size[1]:f}"}
        try:
            if not (drawing := Drawing(clone, "<svg>")).is_vector:
                address = svg_as_pixels.data_address(
                    self._as_png(drawing, BASE_URL, size), "image/png"
                )
                svg[:] = [svg_as_pixels.picture_in_view(clone, address)]
        except Fault as fault:
            self._complain(fault, "<svg")

    def _complain(self, fault: Fault, clue: str) -> None:
        self.complaints += [
            Complaint(one.code, one.message, one.hint, clue) for one in fault.diagnostics
        ]

    def _name(self, url: str) -> str:
        """What to call an address in a message."""
        if url.startswith("data:"):
            return url.partition(",")[0][:40]
        path = path_of(url)
        return self.assets.icon_file(path) if path.startswith(ICONS) else path

    def _read(self, url: str) -> tuple[bytes, str]:
        """The contents and their type."""
        name = self._name(url)
        if url.startswith("data:"):
            about, _, payload = url.removeprefix("data:").partition(",")
            data, content_type = unquote_to_bytes(payload), about.partition(";")[0]
            data = base64.b64decode(data) if about.endswith(";base64") else data
            is_raster = content_type.startswith("image/") and content_type != _SVG_TYPE
        else:
            data, suffix = self._file(url), PurePosixPath(name).suffix.lower()
            content_type = _TYPES.get(suffix, "application/octet-stream")
            is_raster = suffix in IMAGE_SUFFIXES and suffix != ".svg"
        return rasters.printable(data, name) if is_raster else data, content_type

    def _file(self, url: str) -> bytes:
        try:
            data = self.assets.read(url)
        except (Fault, OSError) as error:
            self.served.setdefault(url, self.assets.digest(url))
            if isinstance(error, Fault):
                raise
            message = f'cannot read "{self._name(url)}": {error.strerror}'
            raise Fault.at(NOWHERE, "unreadable", message) from None
        if not is_standard(url):
            self.served[url] = checksum(data)
        return data

    def _drawing(self, data: bytes, url: str, depth: int = 0) -> Drawing:
        if not depth and not is_standard(url):
            allow_more(len(data) / limits.LAYOUT_CHARACTERS)
        drawing = Drawing.parse(data, self._name(url))
        wanted = _ICON_COLOUR.fullmatch(urlsplit(url).query)
        if wanted and path_of(url).startswith(ICONS):
            colour = f"#{wanted[1]}"
            if wanted[2] or not hides_any(colour, drawing.own_colours()):
                drawing.set_colour(colour)
        for picture in drawing.pictures():
            # Read now, so that a fault in it is placed where the outer picture is used.
            picture.set("href", self._inner(drawing, picture.attrib["href"], url, depth)[1])
        self.complaints += self._unknown_fonts(drawing, path_of(url))
        return drawing

    def _unknown_fonts(self, drawing: Drawing, clue: str) -> Iterator[Complaint]:
        if drawing.root.find(f".//{SVG}text") is None:
            return
        embedded = declared_in(drawing.font_rules if drawing.is_vector else "")
        families = {*self.style.families, *embedded}
        for stack in sorted({one.get("font-family", "") for one in drawing.root.iter()}):
            for one in unknown_fonts([stack.partition(",")[0].strip(" \"'")], families):
                message = f'{one.message}, so the text in "{drawing.name}" prints in another'
                hint = 'list its files under "fonts" in game.yaml, or turn the text into paths'
                yield Complaint(one.code, message, hint, clue, "warning")

    def _inner(
        self, outer: Drawing, href: str, base: str, depth: int
    ) -> tuple[bytes | Drawing, str]:
        """A picture that a drawing shows, and its address."""
        if depth >= _MOST_NESTED:
            raise outer.fault("pictures inside pictures without end", "remove the one that repeats")
        if path_of(base).startswith(ICONS):
            base = BASE_URL + url_of(self._name(base))
        try:
            data, content_type = self._read(url := urljoin(base, href))
        except Fault as fault:
            (found,) = fault.diagnostics
            message = f'in the picture "{outer.name}", {found.message}'
            raise Fault.at(NOWHERE, found.code, message, found.hint) from None
        except ValueError:
            raise rasters.damaged(outer.name) from None
        return self._drawing(data, url, depth + 1) if content_type == _SVG_TYPE else data, url

    def _as_png(self, drawing: Drawing, url: str, size: PrintedSize | None) -> bytes:
        def inside(href: str) -> str:
            picture, address = self._inner(drawing, href, url, 0)
            if isinstance(picture, Drawing):
                return svg_as_pixels.data_address(self._as_png(picture, address, size), "image/png")
            with Image.open(io.BytesIO(rasters.printable(picture, href))) as image:
                return svg_as_pixels.data_address(picture, image.get_format_mimetype() or "")

        svg_as_pixels.with_pictures_inside(drawing, inside)
        # Each batch of a deck asks for the same art again.
        key = checksum(drawing.source()), size
        if key not in self._drawn:
            if len(self._drawn) >= _MOST_KEPT:
                del self._drawn[next(iter(self._drawn))]
            self._drawn[key] = svg_as_pixels.as_png(drawing, size, self._fonts())
        return self._drawn[key]

    def _fonts(self) -> Iterator[tuple[FontFile, bytes]]:
        return ((one, self._file(BASE_URL + url_of(one.path))) for one in self.style.font_files)
