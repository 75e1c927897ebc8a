"""The job that lays out a book and assembles its PDF. Naming it does not import WeasyPrint."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from rulewright.diagnostics.complaint import Complaint
from rulewright.emit.html.books.blocks import Block
from rulewright.emit.html.books.whole_book import BookHtml
from rulewright.emit.present.destinations import IndexTerm

if TYPE_CHECKING:
    from rulewright.emit.layout.weasy.engine import Engine


def make_book(engine: Engine, *given: Any) -> tuple[bytes, list[tuple[int, Complaint]]]:
    """Takes the fields of a BookHtml. Its notes are faults, each with the number of its block."""
    from rulewright.emit.layout.book_pages import lay_out_book
    from rulewright.emit.pdf.book_assembly import assemble

    book = BookHtml(*given)
    blocks, terms = [Block(*one) for one in book.blocks], [IndexTerm(*one) for one in book.terms]
    pages, faults = lay_out_book(engine, book._replace(blocks=blocks, terms=terms))
    return assemble(engine, book.head, pages), faults
