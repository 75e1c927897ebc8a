"""The job that sets a book. It is laid out once, unless a block turns out not to fit."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from rulewright.emit.print.books import folios
from rulewright.emit.print.books.blocks import Block, body_of
from rulewright.emit.print.books.indexes import SharedPage, index_html, opening_css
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
    closing: int
    """The number of the first block that comes after the index."""


class _Part(NamedTuple):
    """Pages that were laid out together: the text, or the index and all after it."""

    document: Any
    proof: Proof
    blocks: range


def set_book(press: Press, *given: Any) -> tuple[bytes, list[tuple[int, Complaint]]]:
    """Is given the parts of a Copy. Its notes are faults, each with the number of its block."""
    copy = Copy(*given)
    parts = [_set(press, copy, "", range(copy.closing if copy.terms else len(copy.blocks)), 1, {})]
    document, proof, _ = parts[0]
    if copy.terms:
        back, pages = _with_index(press, copy, document.pages, proof)
        parts.append(back)
        document = document.copy(pages)
    page_of = parts[-1].proof.page_of | proof.page_of
    faults = []
    for _, proof, blocks in parts:
        folios.fill(proof.folios, page_of, copy.folio_fonts)
        faults += [(number, slip.complaint) for number, slip in proof.slips.items()]
        faults += proof.unclosed(blocks)
    return press.write(document), faults


def _set(
    press: Press, copy: Copy, opening: str, numbers: range, page: int, known: Mapping[str, int]
) -> _Part:
    """Some blocks after an `opening`, from a `page` on. `known` has the pages of earlier places."""
    from rulewright.emit.print.books.proofs import Proof

    blocks, wider_folios = [Block(*block) for block in copy.blocks], ""
    for _ in range(_MOST_LAYOUTS):
        document = press.lay_out(copy.head + wider_folios + opening + body_of(blocks, numbers))
        proof = Proof(document, press.style, page)
        eased = {n: blocks[n].eased(slip.is_tall) for n, slip in proof.slips.items()}
        folios_fit = folios.all_fit(proof.folios, {**known, **proof.page_of})
        if not any(eased.values()) and (folios_fit or wider_folios):
            break
        blocks = [eased.get(number) or block for number, block in enumerate(blocks)]
        if not folios_fit:
            wider_folios = folios.css_for_wider(page + len(document.pages))
    return _Part(document, proof, numbers)


def _with_index(
    press: Press, copy: Copy, pages: list[Any], proof: Proof
) -> tuple[_Part, list[Any]]:
    shares_page = proof.share_left >= _ROOM_FOR_INDEX
    first = len(pages) + (not shares_page)
    html = index_html(copy.index_title, [IndexTerm(*term) for term in copy.terms], proof.page_of)
    css = opening_css(first, proof.end if shares_page else None)
    closing = range(copy.closing, len(copy.blocks))
    back = _set(press, copy, css + html, closing, first, proof.page_of)
    if closing and closing[0] not in back.proof.blocks_on[-1]:
        # Credits that do not fit under the index have a page to themselves.
        css += f'<style>[data-block="{closing[0]}"]{{break-before:page;margin-top:0}}</style>'
        back = _set(press, copy, css + html, closing, first, proof.page_of)
    index = back.document.pages
    if shares_page:
        return back, [*pages[:-1], SharedPage(pages[-1], index[0]), *index[1:]]
    return back, [*pages, *index]
