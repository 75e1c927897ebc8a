"""How WeasyPrint gets files: from the game or the standard library, and only sound ones."""

import base64
import io
import re
import warnings
from urllib.parse import unquote_to_bytes, urlsplit
from xml.etree import ElementTree

from PIL import Image, ImageFile
from weasyprint.urls import URLFetcher, URLFetcherResponse

from rulewright import limits
from rulewright.diagnostics import Fault
from rulewright.emit.print.assets import ICONS, NOWHERE, Assets, is_standard, path_of
from rulewright.emit.print.complaints import Complaint
from rulewright.output.cache import checksum
from rulewright.watchdog import allow_more

_TYPES = {".svg": "image/svg+xml", ".css": "text/css"}
_RASTERS = (".png", ".jpg", ".jpeg")
_COLOUR = re.compile("[0-9a-f]{6}")


class Fetcher(URLFetcher):  # type: ignore[misc]
    """Notes what it served, and what it refused."""

    def __init__(self, assets: Assets) -> None:
        # The parent's set-up is all for the network, which is never used.
        self._fail_on_errors = False
        self.assets = assets
        self.served: dict[str, str] = {}
        self.complaints: list[Complaint] = []

    def fetch(self, url: str, headers: object = None) -> URLFetcherResponse:
        if url.startswith("data:"):
            about, _, payload = url.removeprefix("data:").partition(",")
            data = unquote_to_bytes(payload)
            data = base64.b64decode(data) if about.endswith(";base64") else data
            return URLFetcherResponse(url, data, {"Content-Type": about.partition(";")[0]})
        try:
            return self._file(url)
        except Fault as fault:
            self.served.setdefault(url, self.assets.digest(url))
            self.complaints += [
                Complaint(found.code, found.message, found.hint, path_of(url))
                for found in fault.diagnostics
            ]
            raise ValueError(url) from None

    def _file(self, url: str) -> URLFetcherResponse:
        path, name = self.assets.locate(url), path_of(url)
        try:
            data = path.read_bytes()
        except OSError as error:
            message = f'cannot read "{name}": {error.strerror}'
            raise Fault.at(NOWHERE, "unreadable", message) from None
        if not is_standard(url):
            self.served[url] = checksum(data)
        suffix = path.suffix.lower()
        if suffix in _RASTERS:
            _check_raster(data, name)
        elif suffix == ".svg":
            if not is_standard(url):
                allow_more(len(data) / limits.LAYOUT_CHARACTERS)
            drawing = _parse_svg(data, name)
            if name.startswith(ICONS) and _COLOUR.fullmatch(colour := urlsplit(url).query):
                data = _coloured(drawing, f"#{colour}")
        content_type = _TYPES.get(suffix, "application/octet-stream")
        return URLFetcherResponse(url, data, {"Content-Type": content_type})


def _check_raster(data: bytes, name: str) -> None:
    # WeasyPrint turns this on, and would print the missing part of a picture as grey.
    lenient, ImageFile.LOAD_TRUNCATED_IMAGES = ImageFile.LOAD_TRUNCATED_IMAGES, False
    too_large = f'"{name}" has more than the limit of {limits.IMAGE_PIXELS:,} pixels'
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data)) as image:
            if image.width * image.height > limits.IMAGE_PIXELS:
                raise Fault.at(NOWHERE, "limit", too_large)
            allow_more(image.width * image.height / limits.LAYOUT_PIXELS)
            if image.format == "PNG":
                image.verify()
            else:
                image.draft(None, (1, 1))
                image.load()
    except Image.DecompressionBombError:
        raise Fault.at(NOWHERE, "limit", too_large) from None
    except (OSError, SyntaxError, ValueError, IndexError):
        raise _damaged(name) from None
    finally:
        ImageFile.LOAD_TRUNCATED_IMAGES = lenient


def _parse_svg(data: bytes, name: str) -> ElementTree.Element:
    try:
        return ElementTree.fromstring(data)
    except (ElementTree.ParseError, LookupError, ValueError):
        raise _damaged(name) from None


def _damaged(name: str) -> Fault:
    message = f'the picture "{name}" is damaged or cut short'
    return Fault.at(NOWHERE, "bad-image", message, "save or copy it again")


def _coloured(drawing: ElementTree.Element, colour: str) -> bytes:
    """Whatever an icon leaves uncoloured, or paints in `currentColor`, takes the colour."""
    drawing.attrib.setdefault("fill", colour)
    source: bytes = ElementTree.tostring(drawing)
    return source.replace(b"currentColor", colour.encode())
