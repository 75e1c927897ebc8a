"""The job that sets a book: its text in portions, then its index, then all bound together."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from rulewright.diagnostics.complaint import Complaint
from rulewright.emit.html.books.blocks import Block
from rulewright.emit.html.books.references import IndexTerm
from rulewright.emit.html.books.whole_book import BookHtml

if TYPE_CHECKING:
    from rulewright.emit.layout.weasy.engine import Engine


def make_book(engine: Engine, *given: Any) -> tuple[bytes, list[tuple[int, Complaint]]]:
    """Is given the parts of a Copy. Its notes are faults, each with the number of its block."""
    from rulewright.emit.layout.book_pages import lay_out_book
    from rulewright.emit.pdf.book_binding import bind

    copy = BookHtml(*given)
    blocks, terms = [Block(*one) for one in copy.blocks], [IndexTerm(*one) for one in copy.terms]
    pages, faults = lay_out_book(engine, copy._replace(blocks=blocks, terms=terms))
    return bind(engine, copy.head, pages), faults
