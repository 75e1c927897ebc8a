"""What holds for every shipped game."""

import re
import subprocess
import sys

import pypdfium2
import pytest

from rulewright.model.core_kinds import CHAPTER, DECK
from support import (
    CONTENT,
    GAMES,
    REPOSITORY,
    assert_typed_and_tidy,
    blocks,
    faults,
    load,
    run,
    with_package,
)


def letters(text):
    return re.sub(r"[\W_]", "", text).casefold()


def pdf_letters(path):
    with pypdfium2.PdfDocument(path) as pdf:
        return letters("".join(page.get_textpage().get_text_range() for page in pdf))


def test_there_are_five_and_none_has_python():
    assert (len(GAMES), list(CONTENT.rglob("*.py"))) == (5, [])


@pytest.mark.parametrize("name", GAMES)
def test_it_is_clean(name):
    assert faults(CONTENT / name) == []


@pytest.mark.parametrize("name", GAMES)
def test_its_package_is_typed_and_plays_the_manuals_program(tmp_path, name):
    built = with_package(CONTENT / name, tmp_path)
    by_language = dict(blocks(REPOSITORY / f"docs/games/{name}.md"))
    command = [sys.executable, "-c", by_language["python"]]
    ran = subprocess.run(command, cwd=built / "python", capture_output=True, text=True)
    assert (ran.stdout, ran.stderr, ran.returncode) == (by_language["text"], "", 0)
    assert_typed_and_tidy(built)


@pytest.mark.parametrize("name", GAMES)
def test_it_prints_every_card_and_entry_with_no_warning(tmp_path, name):
    result = run(CONTENT / name, "build", "--only", "books,decks,lists", "--out", tmp_path)
    assert (result.exit_code, result.stderr) == (0, "")
    game, built = load(CONTENT / name).game, tmp_path / name
    with pypdfium2.PdfDocument(built / "reference.pdf") as reference:
        assert len(reference) <= 2
    chapters = [one for one in game.entries_of(CHAPTER) if one.book != "reference"]
    expected = {
        "rulebook.pdf": [entry for chapter in chapters for entry in (chapter, *chapter.entries)],
        **{f"decks/{deck.id}.pdf": deck.cards for deck in game.entries_of(DECK)},
        **{f"lists/{army.entry.id}.pdf": [army.entry] for army in game.lists},
    }
    assert game.lists and game.entries_of(DECK)
    for path, entries in expected.items():
        printed = pdf_letters(built / path)
        assert [one for one in entries if letters(getattr(one, "name", "")) not in printed] == [], (
            path
        )
