"""Single Combat: each check fires, and the package gives the designer's numbers."""

import json
import random
import re
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

import pytest

import support

GAME = support.CONTENT / "single_combat"
RELEASED = Path(__file__).parent / "released/single_combat"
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
    ("row_for_every_factor", "armoury.yaml", "Opening(3)", "Opening(4)"),
    ("weapon_can_hurt", "charts.yaml", "sling: [3, 2,", "sling: [2, 2,"),
    ("armour_can_be_pierced", "game.yaml", "defence_factor: 3", "defence_factor: 7"),
    (
        "no_weapon_outclassed",
        "armoury.yaml",
        "10\n    use: hand to hand\n    keywords: [Two-handed]",
        "5\n    use: hand to hand",
    ),
    ("applied_or_by_hand", "choices.yaml", "feats:\n", "feats:\n  - {name: Bold, text: Adds 1.}\n"),
    ("champions_are_matched", "fighters.yaml", "feats: [dodger, fury]", "feats: []"),
    ("every_choice_is_taken", "fighters.yaml", "missile: sling", "missile: bow"),
    ("better_costs_more", "charts.yaml", "[0, 1, 3, 6, 11]", "[0, 0, 3, 6, 11]"),
    ("stance_earns_its_place", "choices.yaml", "penalty: -2", "penalty: 1"),
]
# What a player may get wrong, as changes to a legal fighter.
SLIPS = {
    "level_or_size": {"size": "big"},
    "weapons_in_their_places": {"missile": "dagger"},
    "weapons_suit_armour": {"weapon": "lance"},
    "weapon_for_creatures": {"weapon": "fangs_and_claws"},
    "within_purse": {"purse": 40},
    "feats_within_reach": {"feats": ["fury", "wary"]},
}
HERO = {"name": "Mara", "level": 3, "class": "c", "temper": "Disciplined", "physique": 3}
HERO |= {"armour": "heavy", "weapon": "other_infantry"}


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    out = tmp_path_factory.mktemp("single_combat")
    with support.package_of(GAME, out, "odds", "checks") as package:
        yield package


def in_36ths(chances):
    return {outcome: chance * 36 for outcome, chance in chances.items()}


def test_each_check_fires(tmp_path):
    for _, file, old, _ in BREAKS:
        assert (GAME / file).read_text(encoding="utf-8").count(old) == 1
    assert support.unfired(GAME, tmp_path, BREAKS) == []


@pytest.mark.parametrize("check", SLIPS)
def test_a_players_slip_fails_its_check(game, check):
    for changes, expected in (({}, []), (SLIPS[check], [check])):
        fighter = game.from_json(game.Fighter, json.dumps(HERO | changes))
        assert [problem.check for problem in game.checks.judge(fighter)] == expected


def test_a_browser_judges_a_players_fighter_in_full(tmp_path):
    program = """
        import * as game from "./index.js";
        const opened = (one) => game.from_json(game.Fighter, JSON.stringify(one));
        const judged = (one) => game.checks.judge(opened(one));
        const fighters = JSON.parse(process.argv[1]);
        console.log(JSON.stringify(fighters.map((one) => judged(one).map(({ check }) => check))));
    """
    fighters = json.dumps([HERO, *(HERO | slip for slip in SLIPS.values())])
    folder = support.build(GAME, "--only", "js", out=tmp_path) / "js"
    command = ["node", "--input-type=module", "-e", program, fighters]
    ran = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True)
    assert json.loads(ran.stdout) == [[], *([check] for check in SLIPS)]


def test_every_check_has_a_case():
    lines = (GAME / "checks.yaml").read_text(encoding="utf-8").splitlines()
    checks = {line.split()[-1] for line in lines if line.startswith("  - id: ")}
    assert checks == {case[0] for case in BREAKS} | set(SLIPS)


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


def test_the_manual_counts_the_effects(game):
    cards = [*game.FEATS, *game.STANCES, *game.MODIFIERS, *game.KEYWORDS]
    page = (support.REPOSITORY / "docs/games/single_combat.md").read_text(encoding="utf-8")
    stated = re.search(r"applies (\d+) .*? and leaves (\d+) to", page).groups()
    counted = sum(bool(card.effects) for card in cards), sum(bool(card.by_hand) for card in cards)
    assert tuple(map(int, stated)) == counted


def test_the_released_fighters_open_whole():
    result = support.run(
        GAME, "list", RELEASED / "fighters.yaml", "--game", ".", "--format", "json"
    )
    verdicts = json.loads(result.stdout)["lists"]
    assert [(one["legal"], one["problems"]) for one in verdicts] == [(True, [])] * 8


def test_the_released_program_runs(game):
    command = [sys.executable, "-c", (RELEASED / "program.txt").read_text(encoding="utf-8")]
    folder = Path(game.__file__).parent.parent
    ran = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert (ran.returncode, ran.stderr) == (0, "")
    assert ran.stdout.splitlines()[-1].startswith("The hero is ")
