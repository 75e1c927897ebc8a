"""What the commands have in common: finding games, and reporting faults."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn, TypeVar

import click

from rulewright import pipeline
from rulewright.diagnostics import Diagnostic, Outcome
from rulewright.diagnostics.render import as_text
from rulewright.model.folder import USUAL_LAYERS, LayerOptions
from rulewright.model.names import counted
from rulewright.source.discovery import find_games

if TYPE_CHECKING:
    from rulewright.linking.game import Linked

T = TypeVar("T")

EXISTING = click.Path(exists=True, path_type=Path)
FOLDER = click.Path(file_okay=False, path_type=Path)

_MOST_SHOWN = 100
_LAYERS = "rulewright.layers"


def format_option(other: str, purpose: str) -> Callable[[Any], Any]:
    """`--format`, which is text or one other. The command gets it as `form`."""
    choices = click.Choice(["text", other])
    return click.option("--format", "form", type=choices, default="text", help=purpose)


def out_option(purpose: str) -> Callable[[Any], Any]:
    return click.option("--out", type=FOLDER, default="build", show_default=True, help=purpose)


def given_layers() -> LayerOptions:
    """What `base_option` and `language_option` were given."""
    layers: LayerOptions = click.get_current_context().meta.get(_LAYERS, USUAL_LAYERS)
    return layers


def _keep_bases(context: click.Context, _: click.Parameter, paths: tuple[Path, ...]) -> None:
    context.meta[_LAYERS] = replace(given_layers(), bases=paths)


def keep_language(context: click.Context, _: click.Parameter, tag: str | None) -> None:
    if tag is not None and not re.fullmatch(r"[A-Za-z]{2,8}([-_][A-Za-z0-9]{1,8})*", tag):
        raise click.BadParameter("give a language's tag, such as de or pt-BR")
    context.meta[_LAYERS] = replace(given_layers(), language=tag)


base_option = click.option(
    "--base",
    multiple=True,
    type=EXISTING,
    callback=_keep_bases,
    expose_value=False,
    help="The game that an expansion extends, if it is not beside it. May be repeated.",
)
language_option = click.option(
    "--language",
    metavar="LANG",
    callback=keep_language,
    expose_value=False,
    help="Use translations/LANG.po.",
)


def games_at(paths: Sequence[Path]) -> list[Path]:
    """With no path: this game, else those in `content/`, else those below here."""
    if not paths:
        use_content = Path("content").is_dir() and not Path("game.yaml").exists()
        paths = [Path("content") if use_content else Path()]
    games: dict[Path, Path] = {}
    for path in paths:
        if not (found := find_games(path)):
            raise click.UsageError(
                f"there is no game.yaml in or below {path.resolve()}. "
                "Start a game with: rulewright new DIR"
            )
        games |= {game.resolve(): game for game in found}
    return list(games.values())


def one_game_at(path: Path | None) -> Path:
    first, *others = games_at([path] if path else [])
    if others:
        raise click.UsageError(f"name one game: {', '.join(map(str, [first, *others]))}")
    return first


def load_game(path: Path | None, layers: LayerOptions | None = None) -> Linked:
    outcome = pipeline.load(one_game_at(path), layers=layers or given_layers())
    if outcome.value is None:
        fail(outcome.diagnostics)
    return outcome.value


def report(diagnostics: Iterable[Diagnostic]) -> None:
    found = list(diagnostics)
    for diagnostic in found[:_MOST_SHOWN]:
        paint = partial(
            click.style, fg="red" if diagnostic.severity == "error" else "yellow", bold=True
        )
        click.echo(f"{as_text(diagnostic, paint)}\n", err=True)
    if len(found) > _MOST_SHOWN:
        click.echo(
            f"...and {len(found) - _MOST_SHOWN:,} more; check --format json lists them all.",
            err=True,
        )


def reported(outcome: Outcome[T]) -> T:
    """Shows an outcome's diagnostics, and gives its value or else exits."""
    if outcome.value is None:
        fail(outcome.diagnostics)
    report(outcome.diagnostics)
    return outcome.value


def fail(diagnostics: Iterable[Diagnostic]) -> NoReturn:
    report(diagnostics)
    raise click.exceptions.Exit(1)


def tally(diagnostics: Sequence[Diagnostic]) -> str:
    errors = sum(found.severity == "error" for found in diagnostics)
    counts = ((errors, "error"), (len(diagnostics) - errors, "warning"))
    return " and ".join(counted(number, noun) for number, noun in counts if number)
