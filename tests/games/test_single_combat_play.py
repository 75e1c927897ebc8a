"""Single Combat in play: the example program's seasons, and what the points buy."""

import json
import runpy
from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random
from statistics import mean

import pytest

import support

GAME = support.CONTENT / "single_combat"
PROGRAM = support.REPOSITORY / "examples/play_single_combat.py"

# The strongest builds that we know at the champions' purse, each with one that beats it.
ANSWERS = {
    "6 c Disciplined 1 heavy other_infantry crossbow": "6 a Disciplined 2 cavalry lance shield",
    "6 c Disciplined 2 heavy flail javelin": "6 a Disciplined 3 cavalry lance dodger",
    "4 d Disciplined 4 extra_heavy other_infantry wary": (
        "6 b Disciplined 1 unarmoured long_spear crossbow general wary"
    ),
    "4 d Disciplined 4 dragon_scale long_spear wary": (
        "6 d Disciplined 1 medium other_infantry javelin general"
    ),
}


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    out = tmp_path_factory.mktemp("single_combat")
    with support.package_of(GAME, out, "odds", "constants") as package:
        yield package


@pytest.fixture(scope="module")
def seasons(game):
    """For each seed: the season, its log, the tourney's winner and the end of the hunt."""
    season_of = runpy.run_path(str(PROGRAM))["Season"]
    played = []
    for seed in range(80):
        log = []
        season = season_of(Random(seed), log.append)
        played.append((season, log, season.tourney(), season.hunt()))
    return played


def built(game, words):
    level, grade, temper, physique, armour, weapon, *more = words.split()
    fields = {
        "name": words,
        "level": int(level),
        "class": grade,
        "temper": temper,
        "physique": int(physique),
        "armour": armour,
        "weapon": weapon,
        "missile": next((word for word in more if word in game.WEAPONS.ids), None),
        "feats": [word for word in more if word in game.FEATS.ids],
        "shield": "shield" in more,
        "general": "general" in more,
    }
    return game.from_json(game.Fighter, json.dumps(fields))


def share(game, first, second):
    """The first's chance to win, with half of the draws."""
    worth = {"first": 1, "neither": 0.5, "second": 0}
    ends = game.odds.duel(first, second)
    return sum(chance * worth[game.rules.winner(end)] for end, chance in ends.items())


def test_every_season_has_a_winner_and_a_finished_hunt(game, seasons):
    for season, _, winner, hunt in seasons:
        assert winner.alive and winner.wins == 3
        assert sum(career.wins for career in season.careers) == 7
        standing = [member.fate == "standing" for member in hunt.party]
        assert any(standing) != (hunt.foe.fate == "standing")


def test_anyone_may_win_the_tourney_and_either_side_the_hunt(game, seasons):
    winners = Counter(winner.fighter.id for _, _, winner, _ in seasons)
    assert set(winners) == {one.id for one in game.rules.champions()}
    assert max(winners.values()) < len(seasons) / 3
    hunts = [game.rules.affray_winner(hunt) for *_, hunt in seasons]
    assert 0.3 <= hunts.count("party") / len(hunts) <= 0.7


def test_every_card_comes_into_play_and_levels_are_gained(game, seasons):
    lines = [line for _, log, _, _ in seasons for line in log]
    applied = "".join(line.partition(" (")[2] for line in lines)
    cards = [*game.FEATS, *game.STANCES, *game.MODIFIERS, *game.KEYWORDS]
    assert [card.name for card in cards if card.name not in applied] == []
    assert any("is now level" in line for line in lines)


def test_the_program_runs_and_is_typed(game):
    assert support.output_of_typed(PROGRAM, game, "1").endswith(" wins.\n")


def one_change_from(game, fighter):
    """The fighter, and each that differs from it in one choice and spends nearly all the purse."""
    usable = [one for one in game.WEAPONS if fighter.armour in (one.only_for or game.ARMOURS)]
    choices = {
        "level": range(1, 11),
        "class_": game.GRADES,
        "temper": ("Disciplined", "Enthusiastic"),
        "physique": range(1, 6),
        "armour": game.ARMOURS,
        "weapon": [one for one in usable if one.use == "hand to hand"],
        "missile": [None, *(one for one in usable if one.use == "missiles")],
        "feats": [(), *((one,) for one in game.FEATS), *combinations(game.FEATS, 2)],
        "shield": (False, True),
        "general": (False, True),
    }
    changes = [
        {key: one} for key in choices for one in choices[key] if one != getattr(fighter, key)
    ]
    builds = [replace(fighter, **change) for change in ({}, *changes)]
    return [one for one in builds if 0 <= game.constants.champion_purse - one.points <= 2]


@pytest.mark.parametrize("words", ANSWERS)
def test_no_strong_build_beats_every_champion_and_each_has_an_answer(game, words):
    strong, answer = built(game, words), built(game, ANSWERS[words])
    near = one_change_from(game, strong)
    assert strong.points <= game.constants.champion_purse and len(near) > 5
    assert mean(share(game, strong, champion) for champion in game.rules.champions()) > 0.5
    for build in near:
        shares = [share(game, build, champion) for champion in game.rules.champions()]
        assert min(shares) <= 0.5 and sum(shares) / len(shares) <= 0.7, build
    assert answer.points <= game.constants.champion_purse and share(game, answer, strong) > 0.7


def test_the_best_of_everything_is_not_free(game):
    best = built(game, "4 a Enthusiastic 5 extra_heavy great_axe crossbow general")
    assert best.points > game.constants.champion_purse + game.constants.fair_gap


@pytest.mark.parametrize(
    ("party", "foe"), [("hrolf teodric", "warden"), ("hrolf brannoc ilka", "hydra")]
)
def test_a_monster_is_a_match_for_its_party(game, party, foe):
    ends = game.odds.affray([game.FIGHTERS[one] for one in party.split()], game.FIGHTERS[foe])
    won = sum(chance for end, chance in ends.items() if game.rules.affray_winner(end) == "party")
    assert 0.3 <= won <= 0.7
