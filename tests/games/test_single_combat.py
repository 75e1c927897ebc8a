"""Single Combat: each check fires, and the package gives the designer's numbers."""

import random
from fractions import Fraction

import pytest

import support

GAME = support.CONTENT / "single_combat"
RNG = random.Random(0)

BREAKS = [
    (
        "factor_against_every_armour",
        "armoury.yaml",
        "weapons:\n",
        "weapons:\n  - {name: Net, use: hand to hand, text: Tangles.}\n",
    ),
    (
        "factor_against_every_armour",
        "armoury.yaml",
        "armours:\n",
        "armours:\n  - {name: Chitin, text: A shell.}\n",
    ),
    ("casualties_rise_with_factor", "charts.yaml", " 11: [10, 20,", " 11: [7, 20,"),
    ("casualties_rise_with_figures", "charts.yaml", "102, 114, 127]", "102, 114, 113]"),
    ("row_for_every_factor", "armoury.yaml", "opening: 3", "opening: 4"),
    ("row_for_every_factor", "charts.yaml", "      -8: [0, 0, 0, 1, 1, 1, 1, 1, 1, 1]\n", ""),
    ("weapon_can_hurt", "charts.yaml", "sling: [3, 2,", "sling: [2, 2,"),
    ("armour_can_be_pierced", "constants.yaml", "3\n    text: The row", "7\n    text: The row"),
    (
        "no_weapon_outclassed",
        "charts.yaml",
        "flail: [3, 3, 2, 2, 2, 0, 0]",
        "flail: [4, 3, 2, 2, 3, 1, 1]",
    ),
    ("level_or_size", "fighters.yaml", "id: elephant\n", "id: elephant\n    level: 2\n"),
    ("weapons_in_their_places", "fighters.yaml", "missile: sling", "missile: dagger"),
    ("weapons_suit_armour", "fighters.yaml", "weapon: long_spear", "weapon: lance"),
    ("fighter_has_a_chance", "fighters.yaml", "weapon: long_spear", "weapon: dagger"),
]


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    out = tmp_path_factory.mktemp("single_combat")
    with support.package_of(GAME, out, "odds") as package:
        yield package


def in_36ths(chances):
    return {outcome: chance * 36 for outcome, chance in chances.items()}


@pytest.mark.parametrize(("check", "file", "old", "new"), BREAKS, ids=[case[0] for case in BREAKS])
def test_a_broken_copy_fails_its_check(tmp_path, check, file, old, new):
    # No check reads the book, whose printed odds are most of the work.
    copy = support.edited(GAME, tmp_path, file, old, new, without=("book.yaml", "figures.yaml"))
    assert (GAME / file).read_text(encoding="utf-8").count(old) == 1
    assert check in {fault["code"] for fault in support.faults(copy)}


def test_every_check_has_a_case():
    lines = (GAME / "checks.yaml").read_text(encoding="utf-8").splitlines()
    checks = {line.split()[-1] for line in lines if line.startswith("  - id: ")}
    assert checks == {case[0] for case in BREAKS}


@pytest.mark.parametrize(
    ("disciplined", "lowest", "melee", "missiles"),
    [
        (True, -3, [1, 4, 8, 10, 8, 4, 1], [13, 10, 13]),
        (False, -4, [1, 3, 5, 6, 6, 6, 5, 3, 1], [15, 6, 15]),
    ],
)
def test_random_factors(game, disciplined, lowest, melee, missiles):
    assert in_36ths(game.odds.melee_factor(disciplined)) == dict(enumerate(melee, lowest))
    assert in_36ths(game.odds.missile_factor(disciplined)) == dict(enumerate(missiles, -1))


@pytest.mark.parametrize(
    ("ours", "theirs", "blow"),
    [
        (0, 0, "none"),
        (2, 3, "none"),
        (3, 2, "wound"),
        (4, 2, "kill"),
        (5, 2, "kill"),
        (1, 0, "kill"),
    ],
)
def test_blows(game, ours, theirs, blow):
    assert game.rules.blow(ours, theirs) == blow


def test_known_cells(game):
    factors, casualties = game.CHARTS["factors"], game.rules.casualties
    assert factors["bow", "heavy"] == 1
    assert factors["elephant_or_chariot_horse", "heavy"] == 2
    assert factors["other_infantry", "elephant"] == 1
    assert [casualties(1, 1), casualties(2, 1), casualties(2, 4)] == [1, 1, 5]
    column = [casualties(factor, 1) for factor in game.CHARTS["casualties"].rows]
    assert (column[0], column[-1]) == (0, 13)


def test_a_missile_wound_ends_the_duel(game):
    state = game.rules.challenge(game.FIGHTERS["ilka"], game.FIGHTERS["hrolf"])
    shot = game.rules.settle(state, "none", "wound", missiles=True, rng=RNG)
    assert (shot.second.fate, game.rules.winner(shot)) == ("beaten", "first")
    assert game.rules.play(shot, rng=RNG) == shot


def test_ground_is_given_once(game):
    state = game.rules.challenge(game.FIGHTERS["oriel"], game.FIGHTERS["hrolf"])
    once = game.rules.settle(state, "none", "kill", rng=RNG)
    assert (once.second.fate, once.second.wounded) == ("standing", True)
    assert game.rules.settle(once, "none", "kill", rng=RNG).second.fate == "dead"


def test_rolled_duels_agree_with_the_odds(game):
    pair = game.FIGHTERS["oriel"], game.FIGHTERS["hrolf"]
    winner, rng, duels = game.rules.winner, random.Random(1), 2000
    exact = sum(chance for end, chance in game.odds.duel(*pair).items() if winner(end) == "first")
    won = sum(winner(game.rules.duel(*pair, rng=rng)) == "first" for _ in range(duels))
    assert abs(Fraction(won, duels) - exact) < 0.04
