"""Ids that some Python or some system keeps for itself work alike on all of them."""

import subprocess
import sys

import pytest

from support import build, run, write_game


@pytest.mark.parametrize("id_", ["test", "crypt", "imp", "random", "compression", "con"])
def test_a_package_can_be_imported_whatever_the_games_id(tmp_path, id_):
    files = {"game.yaml": f"id: {id_}\nname: Game", "c.yaml": "cards: [{name: Ace}]"}
    built = build(write_game(tmp_path, files), "--only", "python")
    # Last on the path, as an installed package is.
    program = f"import sys; sys.path.append('python'); import {id_}_game as g; print(*g.CARDS)"
    assert subprocess.check_output([sys.executable, "-I", "-c", program], cwd=built) == b"Ace\n"


def test_no_file_has_the_name_of_a_windows_device(tmp_path):
    files = {
        "game.yaml": "id: con\nname: Con",
        "schemas/band.yaml": "x-plural: bands\nx-list: {cards: cards}",
        "c.yaml": "cards: [{name: Ace}]\ndecks: [{name: Aux, cards: cards}]\nbands: [{name: Com1}]",
    }
    built = build(write_game(tmp_path, files), "--only", "python,decks,lists")
    assert [run(tmp_path, "export", target).exit_code for target in ("png", "tts")] == [0, 0]
    stems = {path.name.partition(".")[0] for path in built.parent.rglob("*")}
    assert ({"con_", "aux_", "com1_"} - stems, {"con", "aux", "com1"} & stems) == (set(), set())
