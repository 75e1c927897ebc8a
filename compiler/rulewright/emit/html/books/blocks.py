"""A book as a list of blocks, and the HTML in which any of them can be laid out without the rest.

Each run of narrow blocks has columns of its own, between the wide ones.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from rulewright.emit.html.typography import with_safe_spaces
from rulewright.regex import regex

_FEWEST_LINES_TO_BALANCE = 5
_DIV = regex(r"<!--.*?-->|</?div\b", re.DOTALL)
SNUG, TIGHT = 1, 2
ANCHOR = "data-anchor"
"""The attribute that stands for `id` in layout."""
IN_INDEX = "in-index"
"""The style of a block of the index, which has narrower columns."""


class Block(NamedTuple):
    """A paragraph, table or entry. It is plain data, so that it can be sent to a worker."""

    html: str
    lines: float = 0
    """A guess at its height, in lines of one column."""
    is_wide: bool = False
    """It spans all the columns."""
    is_whole: bool = False
    """It is not split between columns or pages, unless it is taller than one."""
    squeeze: int = 0
    """With `SNUG`, tables have small type. With `TIGHT`, words are also broken anywhere."""
    style: str = ""
    """More CSS classes."""

    def eased(self, is_too_tall: bool) -> "Block | None":
        """The next thing to try for a block that did not fit, if there is one."""
        has_table = "<table" in self.html
        if not self.is_wide and (is_too_tall or self.squeeze or has_table):
            return self._replace(is_wide=True)
        if is_too_tall or self.squeeze == TIGHT:
            return None
        return self._replace(squeeze=self.squeeze + 1 if has_table else TIGHT)


class Wrapping(NamedTuple):
    """The classes of the elements around a block's own HTML."""

    columns: str
    """Empty for a wide block."""
    block: str


class WrappedBlock(NamedTuple):
    """All that decides how a block is laid out, whatever page it comes to be on."""

    html: str
    wrapping: Wrapping
    before: Wrapping | None
    after: Wrapping | None
    """Those of its neighbours, which a selector such as `.cover + .block` looks at."""


def wrapped(blocks: Sequence[Block]) -> list[WrappedBlock]:
    following = [*(block.style for block in blocks[1:]), ""]
    classes = map(_classes, blocks, following)
    around = [None, *map(Wrapping, _columns(blocks), classes), None]
    inner = (f'<div class="whole">{one.html}</div>' if one.is_whole else one.html for one in blocks)
    return [
        WrappedBlock(html, own, before, after)
        for html, before, own, after in zip(inner, around, around[1:], around[2:], strict=False)
        if own
    ]


def body_of(blocks: Sequence[WrappedBlock]) -> str:
    """Ends with a hidden block. If a template leaves a tag open, it is lost and we report it."""
    runs = []
    for columns, run in groupby(_elements(blocks), lambda element: element[0]):
        html = "".join(html for _, html in run)
        opening = f'<div class="{columns}" data-columns="{columns}">'
        runs.append(f"{opening}{html}</div>" if columns else html)
    # WeasyPrint works out the styles of like elements once, but never inside one with an id.
    body = "".join(runs).replace(' id="at-', f' {ANCHOR}="at-')
    return with_safe_spaces(body) + f'<div data-block="{len(blocks)}" hidden></div>'


def _elements(blocks: Sequence[WrappedBlock]) -> Iterator[tuple[str, str]]:
    """Each block with the class of its columns, and a hidden stand-in for any absent neighbour."""
    for number, block in enumerate(blocks):
        previous = blocks[number - 1] if number else None
        if not previous or (previous.wrapping, previous.after) != (block.before, block.wrapping):
            yield from _stand_in(previous and previous.after)
            yield from _stand_in(block.before)
        columns, classes = block.wrapping
        yield columns, f'<div class="{classes}" data-block="{number}">{_closed(block.html)}</div>'
    yield from _stand_in(blocks[-1].after)


def _closed(html: str) -> str:
    """Makes up for a `</div>` too few or too many in a template, which would move later blocks."""
    tags = _DIV.findall(html)
    left_open = tags.count("<div") - tags.count("</div")
    for _ in range(-left_open):
        html = html.removesuffix("</div>")
    return html + "</div>" * left_open


def _stand_in(wrapping: Wrapping | None) -> Iterator[tuple[str, str]]:
    if wrapping:
        yield wrapping.columns, f'<div class="{wrapping.block}" style="display:none"></div>'


def _columns(blocks: Sequence[Block]) -> Iterator[str]:
    """For each block, the class of its columns. A run that is too short to divide has none."""
    for is_wide, group in groupby(blocks, lambda block: block.is_wide):
        run = list(group)
        is_short = sum(block.lines for block in run) < _FEWEST_LINES_TO_BALANCE
        is_undivided = is_wide or is_short or (len(run) == 1 and run[0].is_whole)
        usual = "" if is_undivided else "columns"
        yield from ("columns index" if block.style == IN_INDEX else usual for block in run)


def _classes(block: Block, following: str) -> str:
    # The gap above a heading is the previous block's, so that none shows at the top of a column.
    is_spaced = "headed" in following or ("is-entry" in following and "is-entry" not in block.style)
    flags = {
        "block": True,
        "snug": block.squeeze >= SNUG,
        "tight": block.squeeze == TIGHT,
        "before-heading": is_spaced,
        block.style: True,
    }
    return " ".join(name for name, is_on in flags.items() if is_on)
