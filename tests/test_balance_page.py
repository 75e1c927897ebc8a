"""docs/balance.md shows what its game really prints, in a terminal and in a book."""

import re
import shlex

import pypdfium2
import pytest

from support import REPOSITORY, blocks, build, run, write_game

BLOCKS = blocks(REPOSITORY / "docs/balance.md")


@pytest.fixture
def game(tmp_path):
    files = {re.match(r"# (\S+)", text)[1]: text for kind, text in BLOCKS if kind == "yaml"}
    return write_game(tmp_path, files)


@pytest.mark.parametrize("shown", [text for kind, text in BLOCKS if kind == "console"])
def test_a_command(game, monkeypatch, shown):
    monkeypatch.setenv("COLUMNS", "100")
    typed, _, printed = shown.partition("\n")
    result = run(game, *shlex.split(typed)[2:])
    assert (result.exit_code, result.output) == (0, printed)


def test_the_book(game):
    write_game(game, {"game.yaml": "id: demo\nname: Demo\nrulebook: {words: {adds: Brings}}"})
    with pypdfium2.PdfDocument(build(game, "--only", "books") / "rulebook.pdf") as pdf:
        text = " ".join(" ".join(page.get_textpage().get_text_range().split()) for page in pdf)
    assert "Queen 60% 75% 80% 90% 95%" in text
    assert "Thief 10 55.0% 35.0% +20.0% ▲ strong" in text
    assert "going first half the time" in text
    assert "With Without Brings" in text
    assert "Knight 50.0% 40.0% +10.0%" in text
