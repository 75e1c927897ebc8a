"""Wraithsight's expansion prints only what is new, and its package is the whole game."""

import json
from fractions import Fraction
from random import Random

import pypdfium2
import pytest

import support

GAME = support.CONTENT / "wraithsight_eclipse"
OMENS = ("Stopped Clock", "Black Dog", "Black Sun", "Banshee", "Drowned Bell")


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    out = tmp_path_factory.mktemp("eclipse")
    result = support.run(GAME, "build", "--only", "books,decks,pieces,python", "--out", out)
    assert (result.exit_code, result.stderr) == (0, "")
    return out / GAME.name


def text_of(*paths):
    pages = (page for path in paths for page in pypdfium2.PdfDocument(path))
    return " ".join(" ".join(page.get_textpage().get_text_range() for page in pages).split())


def test_it_prints_the_new_and_the_changed_alone(built):
    cards, pieces = text_of(*built.glob("decks/*.pdf")), text_of(built / "pieces.pdf")
    for printed in (cards, pieces, text_of(built / "rulebook.pdf")):
        assert [name for name in OMENS if name not in printed] == []
        assert "Grand Astrolabe" not in printed
    assert "Second Thought" in cards and "Iron Crown" not in cards
    assert "Moonstruck" in pieces
    assert "Afflict next" not in text_of(built / "rulebook.pdf")


def test_each_omen_fights_within_a_point_of_its_cost():
    result = support.run(GAME, "balance", "harm", "wraiths", "--parts=worth", "--format=json")
    found = json.loads(result.stdout)
    gaps = {one["name"]: abs(Fraction(one["gap"])) for one in found["worth"]}
    assert [name for name in OMENS if gaps[name] >= Fraction(found["slope"])] == []


def test_its_package_plays_old_cards_with_new(built):
    with support.imported(built) as game:
        from wraithsight_eclipse import rules

        assert (len(game.WRAITHS), game.FORCES["the_hawthorn_ride"].points) == (55, 97)
        battle = rules.scene("sackcloth_man", "stopped_clock")
        assert rules.armour_of(battle, 0) == (game.Armour(11, 3),)
        after = rules.hurt(battle, 1, 3)
        assert rules.armour_of(after, 0) == (game.Armour(9, 3),)
        dark = rules.set_up(game.SCENARIOS["totality"], *list(game.FORCES)[:2])
        assert rules.begin_turn(dark, rng=Random(1)).sides[0].points == 9
