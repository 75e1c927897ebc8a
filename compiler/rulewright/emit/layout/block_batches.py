"""Has the blocks of a book laid out in batches, on all cores, and each of them only once."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate
from typing import Any, Protocol
from zlib import crc32

from rulewright.diagnostics.complaint import Complaint
from rulewright.emit.html.assets import Assets
from rulewright.emit.html.books.blocks import WrappedBlock
from rulewright.emit.html.css.stylesheets import Style
from rulewright.emit.layout import book_jobs
from rulewright.emit.layout.job_results import JobResult
from rulewright.emit.layout.laid_blocks import LaidBlock, Passage

_LEAST, _MOST = 70, 280
"""The work in a batch, in about milliseconds. Each batch costs some more, and an edit costs one."""
_A_CHARACTER, _A_TAG = 0.006, 0.12
_A_CARD = 6
_CSS = re.compile(r"<svg\b.*?</svg>|(<style\b.*?</style>|<link\b[^>]*>)", re.DOTALL | re.IGNORECASE)
_MAY_HAVE_CSS = re.compile("<style|<link", re.IGNORECASE)


class Submitted(Protocol):
    def result(self) -> JobResult: ...


Submit = Callable[..., Submitted]
"""`Workers.submit`, or anything like it."""


class FailedError(Exception):
    """A job gave nothing, and its complaints say why."""


class BookJobs:
    """The jobs of one book. What `earlier` made is used again, unless one of its files changed."""

    def __init__(self, style: Style, submit: Submit, earlier: "BookJobs | None") -> None:
        self.style, self._submit = style, submit
        self._assets = Assets(style.folder)
        self._earlier = earlier if earlier and earlier.style.digest == style.digest else None
        self._submitted: dict[object, Submitted] = {}
        self._results: dict[object, JobResult] = {}
        self._blocks: dict[tuple[str, WrappedBlock], tuple[LaidBlock, JobResult]] = {}
        self._used: dict[int, JobResult] = {}
        self._batches: list[tuple[str, tuple[WrappedBlock, ...]]] = []
        self._is_in_one_batch = False

    @property
    def complaints(self) -> list[Complaint]:
        return list(dict.fromkeys(one for made in self._used.values() for one in made.complaints))

    def finish(self) -> None:
        """Lets go of the earlier book, and waits for any job that was not needed after all."""
        self._earlier = None
        for submitted in self._submitted.values():
            submitted.result()

    def start(self, job: Callable[..., Any], *arguments: object, work: float = 50) -> None:
        key = job, arguments
        known = self._earlier and self._earlier._results.get(key)
        if known and self._is_current(known):
            self._results[key] = known
        elif key not in self._submitted:
            cost = round(work / _A_CARD) + 1
            self._submitted[key] = self._submit(self.style, job, *arguments, cost=cost)

    def result(self, job: Callable[..., Any], *arguments: object) -> JobResult:
        """Waits. Raises FailedError."""
        self.start(job, *arguments)
        key = job, arguments
        made = self._results[key] = self._results.get(key) or self._submitted[key].result()
        self._used[id(made)] = made
        if made.notes is None:
            raise FailedError
        return made

    def start_blocks(
        self, head: str, blocks: Sequence[WrappedBlock], is_awaited: bool = False
    ) -> None:
        if self._is_in_one_batch:
            return
        started = {block for own, batch in self._batches if own == head for block in batch}
        wanted = [one for one in dict.fromkeys(blocks) if one not in started]
        unknown = [one for one in wanted if not self._is_known(head, one)]
        batches = list(_batches(unknown, is_awaited))
        # The short ones come last, so that the cores finish together.
        for work, batch in sorted(batches, key=lambda pair: -pair[0]):
            self.start(book_jobs.blocks, head, batch, work=work)
        self._batches += [(head, batch) for _, batch in batches]

    def blocks(self, head: str, blocks: Sequence[WrappedBlock]) -> list[LaidBlock]:
        """Waits. If the CSS counts from one block to the next, they are laid out all together."""
        self.start_blocks(head, blocks, is_awaited=True)
        while self._batches and not self._is_in_one_batch:
            own, batch = self._batches.pop(0)
            made = self.result(book_jobs.blocks, own, batch)
            self._is_in_one_batch = made.notes[1]
            if self._is_in_one_batch:
                break
            for block, laid in zip(batch, _read(made), strict=True):
                self._blocks[own, block] = laid, made
        if self._is_in_one_batch:
            return _read(self.result(book_jobs.blocks, head, tuple(blocks)))
        return [self._blocks[head, block][0] for block in blocks]

    def _is_known(self, head: str, block: WrappedBlock) -> bool:
        known = self._earlier and self._earlier._blocks.get((head, block))
        # A block with a tag left open takes in those after it, so none of that batch is kept.
        if known and not all(passages for passages, _, _ in known[1].notes[0]):
            return (head, block) in self._blocks
        if known and (id(known[1]) in self._used or self._is_current(known[1])):
            self._blocks[head, block] = known
            self._used[id(known[1])] = known[1]
        return (head, block) in self._blocks

    def _is_current(self, made: JobResult) -> bool:
        return all(self._assets.digest(url) == checksum for url, checksum in made.files.items())


def css_in(htmls: Iterable[str]) -> str:
    """The `<style>` and `<link>` elements of templates, which apply to the whole book."""
    found = (one for html in htmls if _MAY_HAVE_CSS.search(html) for one in _CSS.findall(html))
    return "".join(dict.fromkeys(found))


def _read(made: JobResult) -> list[LaidBlock]:
    return [
        LaidBlock(
            [Passage.read(one, made.data) for one in passages],
            [Complaint(*one) for one in faults],
            overflow,
        )
        for passages, faults, overflow in made.notes[0]
    ]


def _batches(
    blocks: Sequence[WrappedBlock], is_awaited: bool
) -> Iterator[tuple[float, tuple[WrappedBlock, ...]]]:
    """Halves them again and again where a block's own hash says, so an edit moves no other cut.

    Work that the book waits for, such as its index, is cut smaller, or one core would do it all.
    """
    work = [len(one.html) * _A_CHARACTER + (one.html.count("<") + 2) * _A_TAG for one in blocks]
    luck = [crc32(one.html.encode(errors="replace")) for one in blocks]
    totals = [0, *accumulate(work)]
    least, most = (_LEAST / 2, min(_MOST, totals[-1] * 0.6)) if is_awaited else (_LEAST, _MOST)
    waiting = [(0, len(blocks))] if blocks else []
    while waiting:
        start, stop = waiting.pop()
        first = bisect_left(totals, totals[start] + least, start + 1, stop)
        cuts = range(first, bisect_right(totals, totals[stop] - least, first, stop))
        if cuts and totals[stop] - totals[start] > most:
            # Among equal blocks the middle one is taken, which keeps this quick.
            cut = min(cuts, key=lambda at: (luck[at] / work[at], abs(2 * at - start - stop)))
            waiting += [(cut, stop), (start, cut)]
        else:
            yield totals[stop] - totals[start], tuple(blocks[start:stop])
