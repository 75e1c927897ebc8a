"""Portions joined into one PDF, with the links and bookmarks that lead between them."""

import io
from collections.abc import Sequence
from contextlib import ExitStack
from types import SimpleNamespace
from typing import Any, NamedTuple, Self

import pikepdf
from pikepdf import Dictionary

from rulewright.emit.print.forms import page_as_form
from rulewright.emit.print.options import PIXEL
from rulewright.emit.print.press import Press


class Leaf(NamedTuple):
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


class Layer(NamedTuple):
    """What one portion has on a page."""

    leaf: Leaf
    pdf: bytes
    number: int
    top: float
    """Where its portion starts on its first page, in CSS pixels."""


def bind(press: Press, head: str, pages: Sequence[Sequence[Layer]]) -> bytes:
    # WeasyPrint writes the book with blank pages, and what is on them is then put in.
    blank = press.write(press.lay_out(head).copy(map(_blank_page, pages)), shown=())
    with ExitStack() as opened:
        book = opened.enter_context(pikepdf.open(io.BytesIO(blank)))
        sources = {
            pdf: list(opened.enter_context(pikepdf.open(io.BytesIO(pdf))).pages)
            for pdf in dict.fromkeys(layer.pdf for layers in pages for layer in layers)
        }
        for page, layers in zip(book.pages, pages, strict=True):
            first, *others = (sources[layer.pdf][layer.number].obj for layer in layers)
            page.obj.Contents = book.copy_foreign(first.Contents)
            page.obj.Resources = book.copy_foreign(first.Resources)
            if others:
                _overlay(
                    page, [_form(book, *pair) for pair in zip(others, layers[1:], strict=True)]
                )
        saved = io.BytesIO()
        streams = pikepdf.ObjectStreamMode.generate
        book.save(saved, deterministic_id=True, object_stream_mode=streams)
        return saved.getvalue()


def _blank_page(layers: Sequence[Layer]) -> Any:
    leaves = [layer.leaf for layer in layers]
    joined = leaves[0]._replace(
        links=[(*link, SimpleNamespace()) for leaf in leaves for link in leaf.links],
        anchors={name: at for leaf in reversed(leaves) for name, at in leaf.anchors.items()},
        bookmarks=[bookmark for leaf in leaves for bookmark in leaf.bookmarks],
    )
    return SimpleNamespace(**joined._asdict(), forms={None: []}, paint=lambda *_: None)


def _overlay(page: pikepdf.Page, forms: list[pikepdf.Object]) -> None:
    named = {f"/Below{place}": form for place, form in enumerate(forms)}
    # The other pages of its portion share these.
    shared = page.obj.Resources
    objects = Dictionary({**shared.XObject.as_dict(), **named})
    page.obj.Resources = Dictionary({**shared.as_dict(), "/XObject": objects})
    page.contents_add(b"q\n", prepend=True)
    page.contents_add(("\nQ\n" + "".join(f"{name} Do\n" for name in named)).encode())


def _form(book: pikepdf.Pdf, page: pikepdf.Object, layer: Layer) -> pikepdf.Object:
    box = [float(edge) for edge in page.MediaBox.as_list()]
    # The background of `body` would otherwise hide the text above.
    box[3] = (layer.leaf.height - layer.top) * PIXEL
    return page_as_form(book, page, box, book.copy_foreign(page.Resources))
