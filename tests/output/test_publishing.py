"""A build is all or nothing, and touches only its own files."""

import errno
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from rulewright.output.sources import write_sources
from support import build, contents, run, write_game

QUICK = ("--only", "python,data")


def game(folder, name):
    return write_game(folder, {"c.yaml": f"cards: [{{name: {name}}}]"})


def test_a_fault_leaves_the_last_good_output(tmp_path):
    built = build(game(tmp_path, "A"), *QUICK)
    before = contents(built)
    assert run(game(tmp_path, "B, count: x"), "build", *QUICK).exit_code == 1
    assert contents(built) == before


def test_a_full_disk_leaves_the_last_good_output(tmp_path, monkeypatch):
    built = build(game(tmp_path, "A"), *QUICK)
    before = contents(built)
    game(tmp_path, "B")
    write = Path.write_bytes

    def until_full(path, data):
        if data.startswith(b'{\n "$game"'):
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), str(path))
        return write(path, data)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", until_full)
        result = run(tmp_path, "build", *QUICK)
    assert (result.exit_code, "No space left" in result.stderr) == (1, True)
    assert contents(built) == before
    assert contents(build(tmp_path, *QUICK)) == contents(
        build(tmp_path, *QUICK, out=tmp_path / "clean")
    )


@pytest.mark.parametrize("locked", ["last.pdf", "gone.pdf"])
def test_a_pdf_that_is_open_elsewhere_leaves_the_last_good_output(tmp_path, monkeypatch, locked):
    def with_decks(card, *names):
        decks = ", ".join(f"{{name: {name}, cards: cards}}" for name in names)
        return write_game(game(tmp_path, card), {"d.yaml": f"decks: [{decks}]"})

    parts = ("--only", "python,data,decks")
    built = build(with_decks("A", "First", "Last", "Gone"), *parts)
    before = contents(built)
    with_decks("B", "First", "New", "Last")

    def as_on_windows(change):
        def changing(*paths, **options):
            if Path(paths[-1]).name == locked:
                first, second = [*map(str, paths), None][:2]
                raise PermissionError(errno.EACCES, "Access is denied", first, None, second)
            return change(*paths, **options)

        return changing

    with monkeypatch.context() as patch:
        for name in ("replace", "unlink"):
            patch.setattr(os, name, as_on_windows(getattr(os, name)))
        result = run(tmp_path, "build", *parts)
    assert (result.exit_code, result.stderr) == (
        1,
        f"Error: cannot write build/demo/decks/{locked}: Access is denied. "
        "If it is open in another program, close it and try again\n",
    )
    assert contents(built) == before
    made = build(tmp_path, *parts).glob("decks/*")
    assert sorted(path.stem for path in made) == ["first", "last", "new"]


def test_ctrl_c_waits_for_the_last_file(tmp_path, monkeypatch):
    built = build(game(tmp_path / "game", "A"), *QUICK)
    clean = build(game(tmp_path / "game", "B"), *QUICK, out=tmp_path / "clean")
    program = (
        "import pathlib, signal; from rulewright.cli.main import main\n"
        "move = pathlib.Path.replace\n"
        "pathlib.Path.replace = lambda *two: (signal.raise_signal(signal.SIGINT), move(*two))\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler); main()"
    )
    ran = subprocess.run(
        [sys.executable, "-c", program, "build", *QUICK], cwd=tmp_path / "game", capture_output=True
    )
    assert b"Aborted" in ran.stderr
    assert contents(built) == contents(clean)


def test_two_builds_at_once_leave_one_of_them_whole(tmp_path):
    games = [game(tmp_path / name, name) for name in "AB"]
    wholes = [contents(build(one, *QUICK)) for one in games]
    command = [sys.executable, "-m", "rulewright", "build", *QUICK, "--out", tmp_path / "out"]
    builds = [subprocess.Popen([*command, one], stdout=subprocess.DEVNULL) for one in games * 2]
    assert [one.wait() for one in builds] == [0] * 4
    assert contents(tmp_path / "out/demo") in wholes


def test_it_removes_its_own_stale_files_and_nothing_else(tmp_path):
    schema = {
        "schemas/card.yaml": "x-extends: std:card\nproperties: {two: {x-derive: card.count * 2}}"
    }
    built = build(write_game(game(tmp_path, "A"), schema), *QUICK)
    assert (built / "python/demo/_derived.py").exists()
    (built / "python/demo/notes.txt").write_text("mine")
    (tmp_path / "schemas/card.yaml").unlink()
    build(tmp_path, "--only", "python")
    assert not (built / "python/demo/_derived.py").exists()
    assert (built / "python/demo/notes.txt").read_text() == "mine"
    assert (built / "data.json").exists()


def test_a_file_that_no_build_made_is_not_overwritten(tmp_path):
    write_game(tmp_path, {"build/demo/data.json": "mine"})
    assert run(tmp_path, "build", *QUICK).exit_code == 2
    assert (tmp_path / "build/demo/data.json").read_text() == "mine"


def test_a_planted_manifest_or_link_reaches_nothing_outside(tmp_path):
    (tmp_path / "keep.txt").write_text("mine")
    planted = {"data": {"../../../keep.txt": "", str(tmp_path / "keep.txt"): ""}}
    folder = write_game(tmp_path / "game", {"build/demo/.rulewright.json": json.dumps(planted)})
    built = build(folder, "--only", "data")
    (built / "python").symlink_to(tmp_path)
    assert run(folder, "build", *QUICK).exit_code == 2
    assert sorted(path.name for path in tmp_path.iterdir()) == ["game", "keep.txt"]


@pytest.mark.parametrize("out", [".", "..", "cards", "schemas", "art"])
def test_an_output_folder_that_would_cover_sources_is_refused(tmp_path, out):
    folder = write_game(
        tmp_path / "demo", {"cards/c.yaml": "cards: [{name: A}]", "art/a.svg": "<svg/>"}
    )
    before = contents(tmp_path)
    assert run(folder, "build", *QUICK, "--out", out).exit_code == 2
    assert contents(tmp_path) == before


def test_two_games_cannot_share_an_id(tmp_path):
    game(tmp_path / "one", "A"), game(tmp_path / "two", "B")
    result = run(tmp_path, "build", *QUICK)
    assert (result.exit_code, "two/game.yaml:1:5" in result.stderr) == (1, True)


def test_nothing_to_do_only_while_sources_and_outputs_are_unchanged(tmp_path):
    built = build(game(tmp_path, "A"), *QUICK)
    whole = contents(built)
    assert "up to date" in run(tmp_path, "build", *QUICK).stdout
    (built / "data.json").write_text("damaged")
    assert contents(build(tmp_path, *QUICK)) == whole
    assert contents(build(game(tmp_path, "B"), *QUICK)) != whole
    assert contents(build(game(tmp_path, "A"), *QUICK)) == whole


def test_a_users_own_files_are_replaced_together_and_keep_their_permissions(tmp_path, monkeypatch):
    def refusing(draft, target):
        if target.name == "b":
            raise PermissionError(target)
        return replace(draft, target)

    write_sources(tmp_path, {"a": b"old", "b": b"old"})
    (tmp_path / "a").chmod(0o600)
    before, replace = contents(tmp_path), Path.replace
    monkeypatch.setattr(Path, "replace", refusing)
    with pytest.raises(PermissionError):
        write_sources(tmp_path, {"a": b"new", "b": b"new"}, replace=["a", "b"])
    assert contents(tmp_path) == before
    write_sources(tmp_path, {"a": b"new"}, replace=["a"])
    assert ((tmp_path / "a").read_bytes(), (tmp_path / "a").stat().st_mode & 0o777) == (
        b"new",
        0o600,
    )
