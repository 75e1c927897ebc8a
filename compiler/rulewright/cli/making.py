"""What the commands that make PDFs and pictures show: progress, faults, and what was made."""

import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TypeVar

import click

from rulewright.cli.shared import report, tally
from rulewright.cli.writing import writing
from rulewright.emit.layout.errors import PrintError
from rulewright.emit.present.print_options import Progress
from rulewright.pipeline import Making, overlapped
from rulewright.source.discovery import repeated_ids

T = TypeVar("T")

_WORTH_SHOWING = 100
"""Progress is shown only for as much work as this many cards."""


def make_each(
    games: list[Path], make: Callable[..., Making[T]], summary: Callable[[T], str], failure: str
) -> None:
    """Calls `make(game, progress=...)` for each. A game with errors does not stop the others."""
    clashes = repeated_ids(games)
    report(clashes.values())
    failed = bool(clashes)
    games = [one for one in games if one not in clashes]

    def shown(game: Path) -> Making[T]:
        with making(game.resolve().name) as progress:
            return (yield from make(game, progress=progress))

    with closing(overlapped(map(shown, games))) as outcomes:
        for game, outcome in zip(games, outcomes, strict=True):
            report(outcome.diagnostics)
            if outcome.value is None:
                name = game.resolve().name
                click.echo(f"{name}: {failure}; {tally(outcome.diagnostics)}", err=True)
                failed = True
            else:
                click.echo(summary(outcome.value))
    if failed:
        raise click.exceptions.Exit(1)


@contextmanager
def making(name: str) -> Iterator[Progress | None]:
    """Shows progress on a terminal, and turns trouble with the computer into a message."""
    is_shown = False

    def show(done: int, known: int) -> None:
        nonlocal is_shown
        if known >= _WORTH_SHOWING:
            is_shown = True
            click.echo(f"\r\x1b[K{name}: laying out, {100 * done // known}%", err=True, nl=False)

    try:
        with writing():
            yield show if sys.stderr.isatty() else None
    except PrintError as error:
        raise click.ClickException(str(error)) from None
    finally:
        if is_shown:
            click.echo("\r\x1b[K", err=True, nl=False)
