"""Some chapters, laid out together and cached, so that an edit elsewhere need not set them again.

Importing this imports WeasyPrint.
"""

import json
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from rulewright.emit.print.books import folios
from rulewright.emit.print.books.binding import Leaf
from rulewright.emit.print.books.blocks import NO_MARGIN_BOXES, Block, body_of
from rulewright.emit.print.books.proofs import Proof
from rulewright.emit.print.complaints import Complaint
from rulewright.emit.print.jobs import Made
from rulewright.emit.print.press import Press
from rulewright.output.cache import digest

_MOST_LAYOUTS = 6


class Start(NamedTuple):
    page: int
    below: float = 0
    """How much of that page earlier text has taken, in CSS pixels."""
    margin: float = 0
    """The margin under that text, which merges with the margin above the next title."""


class Extent(NamedTuple):
    """What the rest of the book needs to know of a portion. Blocks are counted from its first."""

    leaves: Sequence[Sequence[Any]]
    page_of: dict[str, int]
    cites: Sequence[str]
    """The anchors whose page numbers it prints."""
    top: float
    """Where the text area of its first page begins."""
    used: float
    margin: float
    share_left: float
    last_blocks: Sequence[int]
    """These four are of its last page."""
    faults: Sequence[tuple[int, Complaint]]


class Portion:
    """`opening` is HTML that comes between `head` and the blocks."""

    def __init__(
        self, press: Press, head: str, start: Start, blocks: Sequence[Block], opening: str = ""
    ) -> None:
        self.start = start
        self._press = press
        self._head = head + _moved_to(start) + opening
        self._blocks = blocks
        self._key = digest("portion", press.style.digest, self._head, json.dumps(blocks))
        self._cached = Made.recalled(press.cache, self._key, press.assets)
        self._laid: tuple[Any, Proof, Made] | None = None
        self.extent = Extent(*self._cached.notes["extent"]) if self._cached else self._lay_out()

    @property
    def last_page(self) -> int:
        return self.start.page + len(self.extent.leaves) - 1

    def printed(self, page_of: Mapping[str, int], folio_fonts: str) -> Made:
        """Its notes say whether the page numbers `fit`."""
        numbers = [page_of.get(anchor) for anchor in self.extent.cites]
        if self._cached and self._cached.notes["numbers"] == numbers:
            return self._cached
        if not self._laid:
            self._lay_out()
        assert self._laid
        (document, proof, so_far), self._laid = self._laid, None
        self._press.begin_job(so_far)
        folios.fill(proof.folios, page_of, folio_fonts)
        for page in document.pages:
            # They may lead out of this portion, so only the bound book has them.
            page.links = []
        fit = folios.all_fit(proof.folios, page_of)
        pdf = self._press.write(document)
        made = self._press.made(pdf, {"extent": self.extent, "numbers": numbers, "fit": fit})
        self._press.cache.put(self._key, made.encode())
        return made

    def _lay_out(self) -> Extent:
        """Once, unless a block turns out not to fit."""
        press, blocks = self._press, self._blocks
        press.begin_job()
        for _ in range(_MOST_LAYOUTS):
            document = press.lay_out(self._head + body_of(blocks))
            proof = Proof(document, press.style, self.start.page)
            eased = {n: blocks[n].eased(slip.is_tall) for n, slip in proof.slips.items()}
            if not any(eased.values()):
                break
            blocks = [eased.get(number) or block for number, block in enumerate(blocks)]
        self._laid = document, proof, press.made(b"", None)
        slips = [(number, slip.complaint) for number, slip in proof.slips.items()]
        return Extent(
            [Leaf.of(page) for page in document.pages],
            proof.page_of,
            sorted({folios.anchor_of(box) for box in proof.folios}),
            proof.top,
            proof.used,
            proof.margin,
            proof.share_left,
            sorted(proof.blocks_on[-1]),
            [*slips, *proof.unclosed(len(blocks))],
        )


def _moved_to(start: Start) -> str:
    if start == Start(1):
        return ""
    first, spacer = f"counter-reset:page {start.page};", ""
    if start.below:
        first += f"background:none;{NO_MARGIN_BOXES}"
        size = f"height:{start.below:.3f}px;margin-bottom:{start.margin:.3f}px"
        spacer = f'<div style="{size}"></div>'
    side = "recto" if start.page % 2 else "verso"
    return f"<style>html{{break-before:{side}}}@page :first{{{first}}}</style>{spacer}"
