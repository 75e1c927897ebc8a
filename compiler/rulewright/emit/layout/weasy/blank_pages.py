"""Pages with nothing drawn on them, from which WeasyPrint writes a book's links and bookmarks."""

from collections.abc import Iterable, Sequence
from types import SimpleNamespace
from typing import Any, NamedTuple, Self

from rulewright.emit.layout.weasy.engine import Engine


class BlankPage(NamedTuple):
    """A page of WeasyPrint's with nothing drawn on it, as plain data."""

    width: float
    height: float
    bleed: dict[str, float]
    links: list[Any]
    anchors: dict[str, Any]
    bookmarks: list[Any]

    @classmethod
    def of(cls, page: Any) -> Self:
        links = [link[:3] for link in page.links if link[0] != "attachment"]
        return cls(page.width, page.height, page.bleed, links, page.anchors, page.bookmarks)


def blank_book(engine: Engine, head: str, pages: Iterable[Sequence[BlankPage]]) -> bytes:
    """A PDF with a book's title, links and bookmarks. Each page is given as its layers."""
    return engine.write(engine.lay_out(head).copy(map(_blank_page, pages)), shown=())


def _blank_page(blanks: Sequence[BlankPage]) -> Any:
    joined = blanks[0]._replace(
        links=[(*link, SimpleNamespace()) for blank in blanks for link in blank.links],
        anchors={name: at for blank in reversed(blanks) for name, at in blank.anchors.items()},
        bookmarks=[bookmark for blank in blanks for bookmark in blank.bookmarks],
    )
    return SimpleNamespace(**joined._asdict(), forms={None: []}, paint=lambda *_: None)
