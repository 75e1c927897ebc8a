"""Pictures of real cards and pieces, in the room that the book's HTML keeps for them."""

from __future__ import annotations

import io
import re
from typing import TYPE_CHECKING

from markupsafe import Markup

from rulewright.emit.html.books.face_figures import SCHEME, Slot
from rulewright.emit.layout.card_batches import CardSide
from rulewright.emit.layout.shown_layout import LoneLayout, ShownLayout
from rulewright.emit.outputs.site.addresses import Addresses
from rulewright.emit.outputs.site.media import Media
from rulewright.emit.pdf.book_faces import BookFaces
from rulewright.emit.present.piece_outlines import Outline
from rulewright.emit.present.units import INCH
from rulewright.output.cache import Cache, digest
from rulewright.regex import regex
from rulewright.runtime.entries import Entry

if TYPE_CHECKING:
    from PIL.Image import Image

_SLOT = regex(rf'<a class="face-slot" href="({SCHEME}\w+)"( style="[^"]*")></a>')
_DPI, _LONGEST = 200, 900
"""The second is in pixels."""


class SiteFaces(BookFaces):
    def __init__(self, layout: ShownLayout | LoneLayout, cache: Cache) -> None:
        super().__init__(layout)
        self._cache = cache
        self._pictures: dict[tuple[bytes, int, Outline], bytes] = {}

    def in_html(self, html: str, media: Media, addresses: Addresses) -> str:
        """Each picture leads to its entry's page, which has the same as text. Waits for layout."""

        def filled(found: re.Match[str]) -> str:
            slot = self._slots.get(found[1])
            if not slot or not (sides := self.layout.sides(slot.shown)[slot.part :]):
                return f"<a{found[2]}></a>"
            shown = slot.shown
            owner, value = shown.component[:2]
            entry = value if shown.is_card and isinstance(value, Entry) else owner
            picture = media.add(entry.id, self._picture(sides[0], shown.outline), ".webp")
            html = '<a class="face-slot" href="{}"{}><img loading="lazy" src="{}" alt="{}">{}</a>'
            parts = addresses.of(entry), Markup(found[2]), picture, entry.name, _lines(slot)
            return str(Markup(html).format(*parts))

        return _SLOT.sub(filled, html) if SCHEME in html else html

    def draw_all(self) -> None:
        """Waits for layout. Each picture is compressed in a thread while the next is drawn."""
        from concurrent.futures import ThreadPoolExecutor

        with ThreadPoolExecutor(1) as thread:
            compressing = None
            for slot in self._slots.values():
                for side in self.layout.sides(slot.shown)[slot.part : slot.part + 1]:
                    outline = slot.shown.outline
                    if (image := self._draw_if_new(side, outline)) is not None:
                        if compressing:
                            compressing.result()  # So that pictures do not pile up in memory.
                        compressing = thread.submit(self._compress, image, side, outline)
            if compressing:
                compressing.result()

    def _picture(self, side: CardSide, outline: Outline) -> bytes:
        if (image := self._draw_if_new(side, outline)) is not None:
            self._compress(image, side, outline)
        return self._pictures[side.data, side.number, outline]

    def _draw_if_new(self, side: CardSide, outline: Outline) -> Image | None:
        if (face := (side.data, side.number, outline)) in self._pictures:
            return None
        self._pictures[face] = self._cache.get(_key(side, outline)) or b""
        if self._pictures[face]:
            return None
        from rulewright.emit.pdf.shaped_pictures import cut_picture

        return cut_picture(side, outline, min(_DPI, _LONGEST * INCH / max(outline.size)))

    def _compress(self, image: Image, side: CardSide, outline: Outline) -> None:
        image.save(saved := io.BytesIO(), "WEBP", quality=88, method=1)
        self._pictures[side.data, side.number, outline] = picture = saved.getvalue()
        self._cache.put(_key(side, outline), picture)


def _key(side: CardSide, outline: Outline) -> str:
    return digest("site face", side.data, str(side.number), repr(outline))


def _lines(slot: Slot) -> Markup:
    """Those of its callouts: dark on white, so that they show on any art."""
    if not slot.lines:
        return Markup()
    path = "".join("M" + " ".join(f"{x:.1f},{y:.1f}" for x, y in line) for line in slot.lines)
    dots = "".join("M{:.1f},{:.1f}h0".format(*line[-1]) for line in slot.lines)
    strokes = ((path, "#fff", 2), (dots, "#fff", 4.4), (path, "#222", 0.8), (dots, "#222", 3))
    drawn = "".join('<path d="{}" stroke="{}" stroke-width="{}"/>'.format(*one) for one in strokes)
    width, height = slot.shown.outline.size
    about = f'viewBox="0 0 {width:.1f} {height:.1f}" fill="none" stroke-linecap="round"'
    return Markup(f'<svg {about} aria-hidden="true">{drawn}</svg>')
