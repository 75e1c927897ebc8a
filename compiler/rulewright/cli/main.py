"""The `rulewright` command."""

import atexit
import gc
import io
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module

import click

from rulewright import __version__

# A command's module is imported only when it runs, so its line in `--help` is here.
_COMMANDS = {
    "build": ("build:build", "Make a game's books, decks, pieces, lists, site and packages."),
    "check": ("check:check", "Find faults in games, without writing anything."),
    "export": ("export:export", "Make pictures of cards and pieces, or a PDF to print and play."),
    "list": ("army_list:army_list", "Judge a player's army list, and print its roster and cards."),
    "new": ("new:new", "Start a small game that builds at once."),
    "serve": ("serve:serve", "Preview games in the browser, and see each edit as it is saved."),
    "diff": ("diff:diff", "List what changed between two versions of a game."),
    "import": ("importing:import_", "Turn a spreadsheet into YAML, or link it to a game."),
    "translate": ("translate:translate", "Start or update the file of a translation."),
    "balance": ("balance:balance", "Compare entries under a rule, and worth beside cost."),
    "odds": ("dice:odds", "Work out the exact odds of an expression, a rule or a table."),
    "roll": ("roll:roll", "Roll an expression, a rule or a table, and show the dice."),
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        module, _, function = _COMMANDS[cmd_name][0].partition(":")
        command: click.Command = getattr(import_module(f"rulewright.cli.{module}"), function)
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, summary) for name, (_, summary) in _COMMANDS.items()])

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        # Importing and reading make many objects and little garbage, so collecting wastes time.
        gc.set_threshold(100_000)
        # Nor is it worth collecting at exit.
        atexit.register(gc.freeze)
        return super().resolve_command(ctx, ["--help" if word == "-h" else word for word in args])


@click.group("rulewright", cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="rulewright", message="%(prog)s %(version)s")
def main() -> None:
    """Turn a tabletop game written in YAML into rulebooks, card decks and typed Python.

    \b
    Examples:
      rulewright new my_game
      rulewright serve my_game
      rulewright build my_game
      rulewright odds "3d6 >= 14"

    \b
    For completion in bash (or zsh, or fish, with that name in place of bash):
      eval "$(_RULEWRIGHT_COMPLETE=bash_source rulewright)"
    """
    # Sent to a file on Windows, output would otherwise be in a code page that lacks most letters.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    click.get_current_context().with_resource(_ending_tidily())


@contextmanager
def _ending_tidily() -> Iterator[None]:
    """A request to terminate, or a closed terminal, removes temporary files as Ctrl-C does."""
    handlers: dict[str, Callable[..., object]] = {
        "SIGTERM": signal.default_int_handler,
        # The preview's server has a handler of its own, but only for SIGTERM.
        "SIGHUP": lambda *_: signal.raise_signal(signal.SIGTERM),
    }
    fatal = [
        number
        for number in signal.Signals
        if number.name in handlers and signal.getsignal(number) == signal.SIG_DFL
    ]
    for number in fatal:
        signal.signal(number, handlers[number.name])
    try:
        yield
    finally:
        for number in fatal:
            signal.signal(number, signal.SIG_DFL)
