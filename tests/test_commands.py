import os
import pty
import subprocess
import sys
from contextlib import suppress

import pytest

from rulewright import __version__
from rulewright.cli.main import main
from support import faults, load, run, write_game

COMMAND = [sys.executable, "-m", "rulewright"]


@pytest.mark.parametrize("name", main.list_commands(None))
def test_every_command_has_help_with_an_example(tmp_path, name):
    assert f"    rulewright {name} " in run(tmp_path, name, "--help").stdout


def test_version(tmp_path):
    assert run(tmp_path, "--version").stdout == f"rulewright {__version__}\n"


@pytest.mark.parametrize(
    "words", [["build"], ["check", "nowhere"], ["build", "--only", "dekcs"], ["bulid"]]
)
def test_wrong_usage(tmp_path, words):
    assert run(tmp_path, *words).exit_code == 2


def test_a_warning_fails_only_a_strict_check_and_check_writes_nothing(tmp_path):
    write_game(tmp_path, {"t.yaml": "tables: [{name: T, roll: d2, rows: [a, b, c]}]"})
    assert (run(tmp_path, "check").exit_code, run(tmp_path, "check", "--strict").exit_code) == (
        0,
        1,
    )
    assert sorted(path.name for path in tmp_path.iterdir()) == ["game.yaml", "t.yaml"]


def test_colour_only_on_a_terminal(tmp_path):
    write_game(tmp_path, {"c.yaml": "cards: 1"})
    piped = subprocess.run([*COMMAND, "check"], cwd=tmp_path, capture_output=True)
    screen, terminal = pty.openpty()
    subprocess.run([*COMMAND, "check"], cwd=tmp_path, stdout=terminal, stderr=terminal)
    os.close(terminal)
    shown = b""
    with os.fdopen(screen, "rb", buffering=0) as file, suppress(OSError):
        shown = file.read(4096)
    assert (b"error[" in piped.stderr, b"\x1b" in piped.stderr, b"\x1b[31m" in shown) == (
        True,
        False,
        True,
    )


def test_completion(tmp_path, monkeypatch):
    for name, value in {
        "_RULEWRIGHT_COMPLETE": "bash_complete",
        "COMP_WORDS": "rulewright bu",
        "COMP_CWORD": "1",
    }.items():
        monkeypatch.setenv(name, value)
    assert run(tmp_path).stdout == "plain,build\n"


@pytest.mark.parametrize(
    ("folder", "id_", "name"),
    [
        ("My Jeu: été #2", "my_jeu_ete_2", "My Jeu: Été #2"),
        ("random", "random_game", "Random"),
        ("Игра", "my_game", "Игра"),
    ],
)
def test_new_names_the_game_after_any_folder(tmp_path, folder, id_, name):
    assert run(tmp_path, "new", folder).exit_code == 0
    settings = load(tmp_path / folder).game.settings
    assert (settings.id, settings.name, faults(tmp_path / folder)) == (id_, name, [])
    schema = (tmp_path / folder / "cards.yaml").read_text().splitlines()[0].partition("$schema=")[2]
    assert (tmp_path / folder / schema).is_file()


def test_new_overwrites_nothing(tmp_path):
    (tmp_path / "rules.yaml").write_text("mine")
    assert run(tmp_path, "new", ".").exit_code == 2
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [
        ("rules.yaml", "mine")
    ]


def test_output_is_utf_8_whatever_the_code_page(tmp_path):
    def said(*words):
        variables = os.environ | {"PYTHONIOENCODING": "cp1252"}
        ran = subprocess.run([*COMMAND, *words], cwd=tmp_path, env=variables, capture_output=True)
        return (ran.stdout + ran.stderr).decode("utf-8")

    write_game(tmp_path / "old", {"c.yaml": "cards: [{name: Ace}]"})
    write_game(tmp_path / "new", {"c.yaml": "cards: [{name: Ace}, {name: Two ♠}]"})
    write_game(tmp_path / "bad", {"c.yaml": "cards: [{name: Ace, count: ♠}]"})
    assert "0.46%   100.00%  █" in said("odds", "3d6")
    assert "Two ♠: added" in said("diff", "old", "new")
    assert "count: ♠" in said("check", "bad")
