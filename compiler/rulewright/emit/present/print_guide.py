"""What the first page of the file to print and play says, and the page where each part starts."""

from collections.abc import Sequence
from math import ceil
from typing import Literal, NamedTuple

from rulewright.emit.present.print_options import SheetLayout
from rulewright.frozen import frozen


class PrintJob(NamedTuple):
    """Some pages of one file that are all printed in the same way."""

    title: str
    pages: int
    stock: Literal["paper", "card"]
    layout: SheetLayout
    then: str
    """What to do with them afterwards."""
    size: str = ""
    """Of the page, if it is not that of the paper."""

    @property
    def is_duplex(self) -> bool:
        return self.layout.startswith("duplex")

    @property
    def sheets(self) -> int:
        return ceil(self.pages / 2) if self.is_duplex else self.pages


@frozen
class FileToJoin:
    data: bytes
    jobs: Sequence[PrintJob]


def first_pages(guide_pages: int, files: Sequence[FileToJoin]) -> list[list[int]]:
    """For each job of each file, from 1. A two-sided job shares no sheet with any other."""
    found, page, was_duplex = [], guide_pages + 1, False
    for file in files:
        if page % 2 == 0 and (was_duplex or file.jobs[0].is_duplex):
            page += 1
        starts = []
        for job in file.jobs:
            starts.append(page)
            page, was_duplex = page + job.pages, job.is_duplex
        found.append(starts)
    return found
