"""Each recipe of the manual gives the result that it shows."""

import runpy
from types import SimpleNamespace

import pypdfium2
import pytest

from support import REPOSITORY

manual = SimpleNamespace(**runpy.run_path(str(REPOSITORY / "scripts/recipes.py")))
RECIPES = manual.recipes()


@pytest.mark.parametrize("title", RECIPES)
def test_a_recipe(tmp_path, title):
    shown = 0
    for expected, result in manual.follow(RECIPES[title], tmp_path):
        # The bars of a table of odds are left out of the manual.
        printed = [line.rstrip(" █") for line in result.output.splitlines()]
        assert [line for line in expected if line not in printed] == [], result.output
        assert result.exit_code == any(line.startswith("error[") for line in expected)
        assert ("warning[" in result.output) == any("warning[" in line for line in expected)
        shown += len(expected)
    for picture in manual.pictures_in(RECIPES[title]):
        with pypdfium2.PdfDocument(tmp_path / "build/my_game" / picture.pdf) as pdf:
            text = " ".join(page.get_textpage().get_text_range() for page in pdf)
        text = " ".join(text.lower().split())
        assert [words for words in picture.words.split(", ") if words.lower() not in text] == []
        shown += 1
    assert shown
