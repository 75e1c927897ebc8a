"""The parts of a build, which `--only` chooses from. A new part is one more row of `PARTS`."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from rulewright.diagnostics import Outcome
from rulewright.frozen import frozen
from rulewright.model.names import counted

if TYPE_CHECKING:
    from rulewright.emit.layout.print_run import PrintRun
    from rulewright.emit.outputs.started import Files, Started


@frozen
class Part:
    maker: str
    """As "module:function" in `emit.outputs`. It is imported only when the part is built."""
    needs_layout: bool
    """If so, the maker takes a PrintRun and gives Started files. If not, a Game gives files."""
    summary: Callable[[list[str]], str] = ", ".join
    """What to tell the user, given the names of the files that were made."""
    uses_others: bool = False
    """Its maker takes a PrintRun too, for the files of the parts that were finished before it."""

    def start(self, run: PrintRun) -> Started[Files]:
        from pkgutil import resolve_name

        make = resolve_name(f"rulewright.emit.outputs.{self.maker}")
        takes_run = self.needs_layout or self.uses_others
        started: Started[Files] = make(run) if takes_run else lambda: Outcome(make(run.game))

        def finish() -> Outcome[Files]:
            run.finished.append(outcome := started())
            return outcome

        return finish


def _count_of(noun: str) -> Callable[[list[str]], str]:
    return lambda names: counted(len(names), noun)


# Parts are finished in this order, so those with no layout are made while the workers are busy.
PARTS = {
    "python": Part("python.package:package_files", needs_layout=False, summary=lambda _: "python/"),
    "js": Part("js.module:module_files", needs_layout=False, summary=lambda _: "js/"),
    "data": Part("data:data_files", needs_layout=False),
    "books": Part("books:start_books", needs_layout=True),
    "decks": Part("decks:start_decks", needs_layout=True, summary=_count_of("deck file")),
    "pieces": Part("pieces:start_pieces", needs_layout=True, summary=_count_of("piece file")),
    "lists": Part("lists:start_lists", needs_layout=True, summary=_count_of("list")),
    "blanks": Part("blanks:start_blanks", needs_layout=True, summary=_count_of("blank sheet")),
    "site": Part(
        "site.whole_site:start_site",
        needs_layout=False,
        summary=lambda _: "site/",
        uses_others=True,
    ),
}
