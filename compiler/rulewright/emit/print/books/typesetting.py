"""The job that sets a book: its text in portions, then its index, then all bound together."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from rulewright.emit.print.books.blocks import Block
from rulewright.emit.print.books.references import IndexTerm
from rulewright.emit.print.complaints import Complaint

if TYPE_CHECKING:
    from rulewright.emit.print.press import Press


class Copy(NamedTuple):
    """What the job is given."""

    head: str
    """The HTML up to and with the tag that opens the body."""
    blocks: Sequence[Block]
    index_title: str
    terms: Sequence[IndexTerm]
    folio_fonts: str
    closing: int
    """The number of the first block that comes after the index."""


def set_book(press: Press, *given: Any) -> tuple[bytes, list[tuple[int, Complaint]]]:
    """Is given the parts of a Copy. Its notes are faults, each with the number of its block."""
    from rulewright.emit.print.books.composing import compose

    copy = Copy(*given)
    blocks, terms = [Block(*one) for one in copy.blocks], [IndexTerm(*one) for one in copy.terms]
    return compose(press, copy._replace(blocks=blocks, terms=terms))
