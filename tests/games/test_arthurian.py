"""The Arthurian skirmish: its checks fire, and its package gives the designer's odds."""

import random
from fractions import Fraction

import pytest

import support

GAME = support.CONTENT / "arthurian"
CUDGEL = "injuries: [ringing_skull, cracked_ribs, mangled_hand, broken_jaw]"
QUESTING = "warbands/questing.yaml"

# The check, and the file, old text and new text of an edit that breaks it.
BREAKS = [
    ("clubs_ace_to_king", "pack/clubs.yaml", "rank: K", "rank: Q"),
    ("clubs_ace_to_king", "pack/clubs.yaml", "rank: K", "rank: K\n    count: 2"),
    ("other_suits_ace_to_king", "pack/diamonds.yaml", "rank: K", "rank: Q"),
    ("other_suits_ace_to_king", "pack/hearts_and_spades.yaml", "[4, 5, 6]", "[4, 5]"),
    (
        "injury_has_a_weapon",
        "pack/clubs.yaml",
        "injuries:\n",
        "injuries:\n  - {name: Burn, rank: A, location: Arm, loss: 1, bleed: 0, count: 0}\n",
    ),
    ("blunt_never_impales", "armoury.yaml", CUDGEL, "injuries: [pierced_lung]"),
    ("weapon_can_hurt", "armoury.yaml", CUDGEL, "injuries: []"),
    ("weapon_can_hurt", "armoury.yaml", "heft: -1", "heft: -8"),
    ("no_armour_is_proof", "armoury.yaml", "protection: 4", "protection: 6"),
    ("stats_in_range", QUESTING, "prowess: 7", "prowess: 11"),
    ("stats_in_range", QUESTING, "education: 1", "education: 0"),
    ("few_abilities", QUESTING, "[woodwise]", "[woodwise, riposte, iron_seat, leechcraft]"),
    ("lance_needs_a_horse", QUESTING, "mounted: true", "mounted: false"),
    ("one_knight", QUESTING, "role: knight", "role: retainer"),
    ("one_knight", QUESTING, "wat_the_squire,", "sir_malgrin,"),
    ("even_match", QUESTING, "wat_the_squire,", "wat_the_squire, wat_the_squire,"),
    ("example_holds", "example.yaml", "hero_roll: 3", "hero_roll: 1"),
]


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    out = tmp_path_factory.mktemp("arthurian")
    with support.package_of(GAME, out, "rules", "odds") as package:
        yield package


@pytest.mark.parametrize(("check", "file", "old", "new"), BREAKS, ids=[case[0] for case in BREAKS])
def test_a_check_fires_on_broken_content(tmp_path, check, file, old, new):
    folder = support.edited(GAME, tmp_path, file, old, new)
    assert check in {fault["code"] for fault in support.faults(folder)}


def test_every_check_has_a_case():
    lines = (GAME / "checks.yaml").read_text().splitlines()
    checks = {line.split()[-1] for line in lines if line.startswith("  - id: ")}
    assert checks == {case[0] for case in BREAKS}


def test_a_bow_shot_is_harder_in_rain(game):
    assert game.odds.passes(4, 8)[True] == game.odds.shot_hits(4)[True] == Fraction(1, 2)
    assert game.odds.passes(4, 10)[True] == Fraction(2, 5)
    assert game.odds.shot_hits(4, rain=True)[True] == Fraction(2, 5)


def test_a_blow_must_beat_toughness_and_armour(game):
    assert game.odds.penetrates(4, 4, 7)[True] == Fraction(1, 8)


def test_a_suffered_injury_leaves_the_clubs(game):
    spear = game.WEAPONS["spear"]
    assert len(spear.injuries) == 6
    assert 1 - game.odds.draw_injury(spear, ())[None] == Fraction(6, 13)
    assert 1 - game.odds.draw_injury(spear, spear.injuries[:1])[None] == Fraction(5, 12)
    assert game.rules.draw_injury(spear, tuple(game.INJURIES), rng=random.Random(1)) is None


def test_the_pack_is_fifty_two_different_cards(game):
    pack = game.DECKS["pack"].shuffled(rng=random.Random(1))
    assert len(pack) == len({(card.suit, card.rank) for card in pack}) == 52


def test_an_injury_lists_the_weapons_that_cause_it(game):
    causes = {weapon.id for weapon in game.INJURIES["run_through"].caused_by}
    assert causes == {"sword", "spear", "lance", "crossbow"}
