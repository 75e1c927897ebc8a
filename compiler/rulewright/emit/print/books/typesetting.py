"""The job that sets a book. It is laid out once, unless a block turns out not to fit."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import TYPE_CHECKING, Any, NamedTuple

from markupsafe import escape

from rulewright.emit.print.books.blocks import Block, body_of
from rulewright.emit.print.books.references import IndexTerm
from rulewright.emit.print.books.volumes import alphabetical
from rulewright.emit.print.complaints import Complaint

if TYPE_CHECKING:
    from rulewright.emit.print.press import Press

INDEX_ANCHOR = "index"

_MOST_LAYOUTS = 6
_TERMS_FOR_INITIALS = 40
_SHORTEST_RANGE = 3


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
    from rulewright.emit.print.books.proofs import Proof

    copy = Copy(*given)
    blocks = [Block(*block) for block in copy.blocks]
    # This page keeps the index's place and number until the index can be written.
    stand_in = f'<div class="new-page" id="{INDEX_ANCHOR}">&nbsp;</div>' if copy.terms else ""
    wider_folios = ""
    for _ in range(_MOST_LAYOUTS):
        document = press.lay_out(copy.head + wider_folios + body_of(blocks) + stand_in)
        proof = Proof(document, press.style)
        eased = {n: blocks[n].eased(slip.is_tall) for n, slip in proof.slips.items()}
        if not any(eased.values()) and (proof.folios_fit or wider_folios):
            break
        blocks = [eased.get(number) or block for number, block in enumerate(blocks)]
        if not proof.folios_fit:
            wider_folios = proof.css_for_wider_folios
    proof.fill_folios(copy.folio_fonts)
    if copy.terms:
        index = press.lay_out(_index(copy, proof.page_of, len(document.pages)))
        document = document.copy([*document.pages[:-1], *index.pages])
    faults = [(number, slip.complaint) for number, slip in proof.slips.items()]
    return press.write(document), faults


def _index(copy: Copy, page_of: Mapping[str, int], first_page: int) -> str:
    side = "recto" if first_page % 2 else "verso"
    css = f"html{{break-before:{side}}}@page :first{{counter-reset:page {first_page}}}"
    terms, lines = [IndexTerm(*term) for term in copy.terms], []
    for initial, group in groupby(terms, _initial):
        if len(terms) >= _TERMS_FOR_INITIALS:
            lines.append(f"<h4>{escape(initial)}</h4>")
        lines += [
            f"<p>{escape(term.name)}&ensp;{', '.join(_pages(term, page_of))}</p>" for term in group
        ]
    return (
        f'{copy.head}<style>{css}</style><div class="block title" id="{INDEX_ANCHOR}">'
        f'{copy.index_title}</div><div class="columns index">{"".join(lines)}</div>'
    )


def _initial(term: IndexTerm) -> str:
    letter = alphabetical(term.name)[0][:1]
    return letter.upper() if letter.isalpha() else "0–9"


def _pages(term: IndexTerm, page_of: Mapping[str, int]) -> Iterator[str]:
    """Each page once, with homes in bold and three or more others in a row as a range."""
    anchors = [anchor for anchor in (*term.mentions, *term.homes) if anchor in page_of]
    targets = {page_of[anchor]: anchor for anchor in anchors}
    homes = {page_of.get(anchor) for anchor in term.homes}
    runs = groupby(enumerate(sorted(targets)), lambda at: (at[1] - at[0], at[1] in homes))
    for (_, is_home), run in runs:
        pages = [page for _, page in run]
        if len(pages) >= _SHORTEST_RANGE and not is_home:
            yield f'<a href="#{targets[pages[0]]}">{pages[0]}–{pages[-1]}</a>'
        else:
            style = ' class="home"' if is_home else ""
            yield from (f'<a{style} href="#{targets[page]}">{page}</a>' for page in pages)
