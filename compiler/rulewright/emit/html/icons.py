"""The colours of icons that are all black or all white, and the credit for those from a set."""

import io
import re
from collections.abc import Iterable
from contextlib import suppress
from urllib.parse import unquote

from rulewright.emit.html.symbols import SYMBOLS, disc_at
from rulewright.model.icons import Icons
from rulewright.regex import regex

ICONS = ".icons/"

_ADDRESS = regex(rf"""(?:{re.escape(ICONS)}|{re.escape(SYMBOLS)})[^"'\s>)]*\.svg""")
_PAINT = re.compile(rb"""((?:fill|stroke|color)\s*[=:]\s*["']?)(#\w+|[a-zA-Z]+)""")
_BLACK, _WHITE = {b"#000", b"#000000", b"black"}, {b"#fff", b"#ffffff", b"white"}
_NEARLY = 48
_LARGEST_TINTED = 4_200_000


def credits_for(icons: Icons, wording: str, pages: Iterable[str]) -> list[str]:
    """A sentence for each set that some HTML takes icons from, if its licence asks for one."""
    if not any(one.credit for one in icons.sets):
        return []
    paths = {unquote(address) for html in pages for address in _ADDRESS.findall(html)}
    names = {
        disc.icon if (disc := disc_at(path)) else path.removeprefix(ICONS).removesuffix(".svg")
        for path in paths
    }
    due = {found[0].credit for found in map(icons.in_set, names) if found}
    return [
        re.sub(r"\{(set|author|licence)\}", lambda slot: getattr(credit, slot[1]), wording)  # noqa: B023
        for credit in sorted(filter(None, due))
    ]


def uncoloured_svg(data: bytes) -> bytes:
    """If it is painted only in black or only in white, it is left to take any colour."""
    paints = {found[2].lower() for found in _PAINT.finditer(data)} - {b"none", b"currentcolor"}
    if not (paints <= _BLACK or (paints <= _WHITE and data.count(b"<path") < 2)):
        return data
    return _PAINT.sub(
        lambda found: found[1] + b"currentColor" if found[2].lower() in paints else found[0], data
    )


def tinted_picture(data: bytes, colour: str) -> bytes:
    """A black or white shape on a clear ground, in another colour. Any other is left as it is."""
    from PIL import Image

    # Layout reports a picture that cannot be read.
    with suppress(OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        picture = Image.open(io.BytesIO(data))
        if picture.width * picture.height > _LARGEST_TINTED or not picture.has_transparency_data:
            return data
        pixels = picture.convert("RGBA")
        alpha = pixels.getchannel("A")
        counts = pixels.convert("RGB").histogram(alpha.point(lambda level: 255 * (level > 127)))
        levels = [place % 256 for place, count in enumerate(counts) if count]
        is_plain = levels and (max(levels) < _NEARLY or min(levels) > 255 - _NEARLY)
        if is_plain and alpha.histogram()[0]:
            tinted, saved = Image.new("RGB", pixels.size, colour), io.BytesIO()
            tinted.putalpha(alpha)
            tinted.save(saved, "PNG")
            return saved.getvalue()
    return data
