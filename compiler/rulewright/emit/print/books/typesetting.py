"""The job that sets a book. It is laid out once, unless a block turns out not to fit."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from rulewright.emit.print.books.blocks import Block, body_of
from rulewright.emit.print.books.indexes import INDEX_ANCHOR, SharedPage, index_html, opening_css
from rulewright.emit.print.books.references import IndexTerm
from rulewright.emit.print.complaints import Complaint

if TYPE_CHECKING:
    from rulewright.emit.print.books.proofs import Proof
    from rulewright.emit.print.press import Press

_MOST_LAYOUTS = 6
_ROOM_FOR_INDEX = 0.35
"""Of the last page of text."""


class Copy(NamedTuple):
    """What the job is given."""

    head: str
    """The HTML up to and with the tag that opens the body."""
    blocks: Sequence[Block]
    index_title: str
    terms: Sequence[IndexTerm]
    folio_fonts: str


def set_book(press: Press, *given: Any) -> tuple[bytes, list[tuple[int, Complaint]]]:
    """Is given the parts of a Copy. Its notes are faults, each with the number of its block."""
    copy = Copy(*given)
    document, proof = _set_text(press, copy)
    if copy.terms:
        document = document.copy(_with_index(press, copy, document.pages, proof))
    proof.fill_folios(copy.folio_fonts)
    faults = [(number, slip.complaint) for number, slip in proof.slips.items()]
    return press.write(document), faults + proof.unclosed(len(copy.blocks))


def _set_text(press: Press, copy: Copy) -> tuple[Any, Proof]:
    from rulewright.emit.print.books.proofs import Proof

    blocks, wider_folios = [Block(*block) for block in copy.blocks], ""
    for _ in range(_MOST_LAYOUTS):
        document = press.lay_out(copy.head + wider_folios + body_of(blocks))
        proof = Proof(document, press.style)
        eased = {n: blocks[n].eased(slip.is_tall) for n, slip in proof.slips.items()}
        if not any(eased.values()) and (proof.folios_fit or wider_folios):
            break
        blocks = [eased.get(number) or block for number, block in enumerate(blocks)]
        if not proof.folios_fit:
            wider_folios = proof.css_for_wider_folios
    return document, proof


def _with_index(press: Press, copy: Copy, pages: list[Any], proof: Proof) -> list[Any]:
    shares_page = proof.share_left >= _ROOM_FOR_INDEX
    proof.page_of[INDEX_ANCHOR] = first = len(pages) + (not shares_page)
    html = index_html(copy.index_title, [IndexTerm(*term) for term in copy.terms], proof.page_of)
    css = opening_css(first, proof.end if shares_page else None)
    index = press.lay_out(copy.head + css + html).pages
    if shares_page:
        return [*pages[:-1], SharedPage(pages[-1], index[0]), *index[1:]]
    return [*pages, *index]
