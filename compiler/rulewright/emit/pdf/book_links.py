"""The links and bookmarks of a book, added once all its pages are in one PDF."""

from collections.abc import Iterator, Sequence

import pikepdf
from pikepdf import Array, Dictionary, Name, OutlineItem, String

from rulewright.diagnostics.complaint import Complaint
from rulewright.emit.layout.weasy.page_links import PageLinks
from rulewright.emit.present.units import PIXEL

_Parts = Sequence[tuple[pikepdf.Object, PageLinks]]
"""A page comes once for each group of chapters that has text on it."""


def add_links(book: pikepdf.Pdf, pages: Sequence[Sequence[PageLinks]]) -> list[Complaint]:
    """Returns a warning for each link that leads nowhere, which is left out."""
    parts = [(page.obj, one) for page, some in zip(book.pages, pages, strict=True) for one in some]
    anchors = _add_anchors(book, parts)
    _add_bookmarks(book, parts)
    warnings = []
    for page, part in parts:
        for sort, target, (left, top, right, bottom) in part.links:
            if sort == "internal" and target not in anchors:
                message = f'the link to "#{target}" leads nowhere in this book'
                warnings.append(Complaint("layout", message, None, target, "warning"))
                continue
            area = [*_point(part, left, top), *_point(part, right, bottom)]
            link = Dictionary(Type=Name.Annot, Subtype=Name.Link, Rect=area, BS=Dictionary(W=0))
            if sort == "internal":
                link.Dest = String(target)
            else:
                link.A = Dictionary(Type=Name.Action, S=Name.URI, URI=String(target))
            if Name.Annots not in page:
                page.Annots = Array()
            page.Annots.append(book.make_indirect(link))
    return warnings


def _add_anchors(book: pikepdf.Pdf, parts: _Parts) -> set[str]:
    """Returns their names. Of two with the same name, the first is used."""
    places = {
        name: _destination(page, part, *area[:2])
        for page, part in reversed(parts)
        for name, area in part.anchors.items()
    }
    if places:
        # PDF wants the names in the order of their bytes.
        names = sorted(map(String, places), key=bytes)
        listed = [one for name in names for one in (name, places[str(name)])]
        if Name.Names not in book.Root:
            book.Root.Names = Dictionary()
        book.Root.Names.Dests = Dictionary(Names=listed)
    return set(places)


def _add_bookmarks(book: pikepdf.Pdf, parts: _Parts) -> None:
    if bookmarks := list(_bookmarks(parts)):
        with book.open_outline() as outline:
            parents = [(0, outline.root)]
            for level, item in bookmarks:
                while parents[-1][0] >= level:
                    parents.pop()
                parents[-1][1].append(item)
                parents.append((level, item.children))


def _bookmarks(parts: _Parts) -> Iterator[tuple[int, OutlineItem]]:
    for page, part in parts:
        for level, label, point, state in part.bookmarks:
            item = OutlineItem(label, _destination(page, part, *point))
            item.is_closed = state == "closed"
            yield level, item


def _destination(page: pikepdf.Object, part: PageLinks, x: float, y: float) -> Array:
    return Array([page, Name.XYZ, *_point(part, x, y), 0])


def _point(part: PageLinks, x: float, y: float) -> tuple[float, float]:
    """In points from the bottom left."""
    return x * PIXEL, (part.height - y) * PIXEL
