"""A page's links, anchors and bookmarks as plain data, which can be cached."""

from typing import Any, NamedTuple, Self


class PageLinks(NamedTuple):
    """The fields are those of `weasyprint.Page`, in CSS pixels from the top left."""

    height: float
    links: list[Any]
    """Each is `internal` or `external`, a target and a rectangle."""
    anchors: dict[str, Any]
    bookmarks: list[Any]
    """Each is a level, a label, a point, and `open` or `closed`."""

    @classmethod
    def of(cls, page: Any) -> Self:
        links = [link[:3] for link in page.links if link[0] != "attachment"]
        return cls(page.height, links, page.anchors, page.bookmarks)
