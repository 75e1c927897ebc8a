"""Tiny games declared inline, and the real command line to run on them."""

import importlib
import json
import re
import shutil
import subprocess
import sys
from contextlib import chdir, contextmanager
from functools import cache
from pathlib import Path
from runpy import run_path
from tempfile import TemporaryDirectory
from textwrap import dedent

from click.testing import CliRunner

from rulewright import pipeline
from rulewright.cli.main import main
from rulewright.diagnostics.render import as_text

REPOSITORY = Path(__file__).parent.parent
CONTENT = REPOSITORY / "content"
GAMES = [one.name for one in run_path(f"{REPOSITORY}/benchmarks/shipped_games.py")["BASE_GAMES"]]
"""The shipped games, without their expansions."""


def write_game(folder, files):
    """Writes text (dedented) or bytes by path, and a game.yaml with the id `demo` if none."""
    for name, content in {"game.yaml": "id: demo\nname: Demo\n", **files}.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        data = content if isinstance(content, bytes) else dedent(content).lstrip("\n").encode()
        path.write_bytes(data)
    return folder


def run(folder, *arguments):
    """Runs `rulewright` in a folder. An exception fails the test."""
    with chdir(folder):
        return CliRunner().invoke(main, [str(word) for word in arguments], catch_exceptions=False)


def faults(folder):
    """What `check --format json` reports."""
    return json.loads(run(folder, "check", "--format", "json").stdout)


def report(folder):
    """The whole text of every diagnostic."""
    with chdir(folder):
        return "".join(f"{as_text(found)}\n" for found in pipeline.load(Path()).diagnostics)


def load(folder):
    """The `game` and `evaluator` of a game that must have no errors."""
    outcome = pipeline.load(folder)
    assert outcome.value, "\n".join(map(as_text, outcome.diagnostics))
    return outcome.value


def build(folder, *arguments, out=None):
    """Builds a game that must have no errors, and returns its own output folder."""
    out = out or folder / "build"
    result = run(folder, "build", "--out", out, *arguments)
    assert result.exit_code == 0, result.output
    (built,) = (path for path in out.iterdir() if not path.name.startswith("."))
    return built


def contents(folder):
    return {
        path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


@contextmanager
def imported(built):
    """The generated package in a game's output folder, forgotten again afterwards."""
    (package,) = (path.parent for path in built.glob("python/*/__init__.py"))
    sys.path.insert(0, str(package.parent))
    importlib.invalidate_caches()
    try:
        yield importlib.import_module(package.name)
    finally:
        sys.path.remove(str(package.parent))
        for name in [name for name in sys.modules if name.split(".")[0] == package.name]:
            del sys.modules[name]


@cache
def _shipped_package(game):
    """Its files. Many tests want them, and a shipped game takes seconds to load."""
    with TemporaryDirectory() as out:
        return contents(build(game, "--only", "python", out=Path(out)))


def with_package(game, out):
    """As `build --only python`, but a shipped game is built only once."""
    if game.parent != CONTENT:
        return build(game, "--only", "python", out=out)
    for name, data in _shipped_package(game).items():
        (path := out / game.name / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    return out / game.name


@contextmanager
def package_of(game, out, *modules):
    """A game's package, built and imported with some of its modules."""
    with imported(with_package(game, out)) as package:
        for module in modules:
            importlib.import_module(f"{package.__name__}.{module}")
        yield package


def assert_typed_and_tidy(built, *programs, allowed=None):
    """Strict mypy passes a game's package and some programs, and ruff the package.

    `allowed` is a code of mypy's to pass over. Disabling it would make the whole cache stale.
    """
    (package,) = (path.parent for path in built.glob("python/*/__init__.py"))
    # With whole paths, the cache tells apart files that have the same name, size and second.
    paths = [package, *(package.parent / one for one in programs)]
    for tool in (
        ["mypy", "--strict", "--no-error-summary", *paths],
        ["ruff", "check", "--isolated", "--no-cache", "--quiet", package],
    ):
        command = [sys.executable, "-m", *tool]
        ran = subprocess.run(command, cwd=package.parent, capture_output=True, text=True)
        said = (ran.stdout + ran.stderr).splitlines()
        assert [line for line in said if not line.endswith(f"[{allowed}]")] == []
        assert said or ran.returncode == 0


def output_of_typed(program, package, *words):
    """What a program prints with an imported package on its path. Both must pass strict mypy."""
    folder = Path(package.__file__).parent.parent
    assert_typed_and_tidy(folder.parent, program)
    command = [sys.executable, program, *words]
    ran = subprocess.run(command, env={"PYTHONPATH": str(folder)}, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    return ran.stdout


def is_typed_by_players(schema):
    """Whether a player's file could hold this kind's samples. It can hold no effects."""
    return schema.is_players and not any(one.key == "effects" for one in schema.fields)


def edited(game, scratch, file, old, new, times=1, without=()):
    """A copy of a game with some text replaced, which must be there."""
    copy = shutil.copytree(game, scratch / game.name, ignore=shutil.ignore_patterns(*without))
    text = (copy / file).read_text(encoding="utf-8")
    assert old in text
    (copy / file).write_text(text.replace(old, new, times), encoding="utf-8")
    return copy


def unfired(game, scratch, cases):
    """The cases whose edit does not fire their check. Each is a check, then as for `edited`.

    A load takes a second, so the edits share a copy. Any that get in each other's way are tried
    again in halves.
    """
    copy, made = shutil.copytree(game, scratch / game.name), {}
    for case in cases:
        check, file, old, new, *times = case
        text = (copy / file).read_text(encoding="utf-8")
        if old in text and check not in made:
            (copy / file).write_text(text.replace(old, new, *times or [1]), encoding="utf-8")
            made[check] = case
    fired = [made.get(fault["code"]) for fault in faults(copy)]
    left = [case for case in cases if case not in fired]
    if len(cases) == 1:
        return left
    halves = [(scratch / str(half), left[half::2]) for half in (0, 1)]
    return [case for folder, some in halves if some for case in unfired(game, folder, some)]


def blocks(page):
    """The language and the text of each fenced block on a page of the manual."""
    return re.findall(r"(?ms)^```(\w*)\n(.*?)^```$", page.read_text())
