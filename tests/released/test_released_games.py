"""Games, lists and programs written for a released version keep working. Never edit them.

Each folder is a format version. Its games name their own kinds and fields like standard ones that
came later. `_made.json` is what that release made: its `data.json`, the author's words that each
PDF printed, and what `list` said of `_players/mine.yaml`. `_app.py` uses the Python package.
"""

import json
import re
import subprocess
import sys
from pathlib import Path

import pypdfium2
import pytest

from support import build, faults, run

GAMES = sorted(path.parent for path in Path(__file__).parent.glob("*/*/game.yaml"))


def words_in(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        text = " ".join(page.get_textpage().get_text_range() for page in document)
    return set(re.findall(r"\w+", text.lower()))


def as_far_as(now, then):
    """`now` without the keys that later versions have added."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: as_far_as(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_far_as, now, then))
    return now


@pytest.mark.parametrize("game", GAMES, ids=lambda game: f"{game.parent.name}-{game.name}")
def test_it_builds_as_it_did(tmp_path, game):
    made = json.loads((game / "_made.json").read_text(encoding="utf-8"))
    assert faults(game) == []
    built = build(game, out=tmp_path / "build")

    data = json.loads((built / "data.json").read_text(encoding="utf-8"))
    assert as_far_as(data, made["data"]) == made["data"]
    lost = {pdf: set(words.split()) - words_in(built / pdf) for pdf, words in made["words"].items()}
    assert {pdf: words for pdf, words in lost.items() if words} == {}

    app = (game / "_app.py").read_text(encoding="utf-8")
    subprocess.run([sys.executable, "-c", app], cwd=built / "python", check=True)
    if made["list"]:
        said = run(tmp_path, "list", game / "_players/mine.yaml", "--game", game)
        assert (said.exit_code, said.stdout) == (0, made["list"])
