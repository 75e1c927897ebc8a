"""Wraithsight: its checks fire, and its package gives the designer's numbers."""

import re
from dataclasses import replace
from fractions import Fraction

import pytest

import support

GAME = support.CONTENT / "wraithsight"
ARCANUM = "factions/arcanum"

# A check, a file, and the text whose first occurrence is replaced to break it.
BREAKS = [
    ("eight_rank_names", f"{ARCANUM}/faction.yaml", ", Octus", ""),
    ("eight_rank_names", f"{ARCANUM}/faction.yaml", "Octus", "Primus"),
    ("type_open_to_faction", "factions/night_walkers/wraiths.yaml", ": warrior", ": shielder"),
    ("wraith_affords_abilities", f"{ARCANUM}/wraiths.yaml", "cost: 1", "cost: 3"),
    ("mortals_afford_abilities", f"{ARCANUM}/mortals.yaml", "cost: 2", "cost: 11"),
    ("warlock_knows_own_spells", f"{ARCANUM}/mortals.yaml", "[amendment]", "[nacre]"),
    ("repertoire_is_a_choice", "seers.yaml", "repertoire: 8", "repertoire: 9"),
    ("faction_has_a_force", "forces.yaml", "faction: elves", "faction: thalassi"),
    (
        "no_wraith_outclassed",
        f"{ARCANUM}/wraiths.yaml",
        "5\n    type: shielder",
        "3\n    type: shielder",
    ),
    ("worked_example_holds", f"{ARCANUM}/spells.yaml", "difficulty: 11", "difficulty: 9"),
    ("weapon_can_hurt", "weapons.yaml", "melee, damage: 2/2}", "melee, damage: 0/1}"),
    ("scouts_see_and_shoot", f"{ARCANUM}/wraiths.yaml", "sight: 30", "sight: 12"),
    ("guns_barely_trouble_seers", "constants.yaml", "guns, value: 6", "guns, value: 1"),
    ("great_wraiths_trouble_seers", "weapons.yaml", "damage: 7/4", "damage: 4/4"),
    ("spells_trouble_seers", f"{ARCANUM}/spells.yaml", "damage: 7/3", "damage: 3/3"),
    ("repertoire_fits_grade", "forces.yaml", "[lantern_eye,", "[censor, lantern_eye,"),
    ("repertoire_fits_faction", "forces.yaml", "[lantern_eye,", "[ibis,"),
    ("repertoire_has_no_repeats", "forces.yaml", "[lantern_eye,", "[proctor,"),
    ("repertoire_within_reach", "constants.yaml", "Avatar, value: 10", "Avatar, value: 13"),
    ("force_fits_points", "forces.yaml", "&standard 100", "&standard 60"),
    ("force_of_one_faction", "forces.yaml", "[assayer]", "[embalmer]"),
    ("options_fit_grade", "forces.yaml", "[charged_reliquary]", "[bandolier, iron_crown]"),
    ("followers_within_limits", "forces.yaml", "mourners]", "mourners, mourners]"),
    ("followers_within_limits", "forces.yaml", "lamp_snuffer]", "resurrectionist]"),
]


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    out = tmp_path_factory.mktemp("wraithsight")
    with support.package_of(GAME, out, "checks", "odds", "rules") as package:
        yield package


@pytest.mark.parametrize(("check", "file", "old", "new"), BREAKS, ids=[case[0] for case in BREAKS])
def test_a_check_fires(tmp_path, check, file, old, new):
    copy = support.edited(GAME, tmp_path, file, old, new)
    assert check in {fault["code"] for fault in support.faults(copy)}


def test_every_check_has_a_case():
    checks = re.findall(r"- id: (\w+)", (GAME / "checks.yaml").read_text(encoding="utf-8"))
    assert set(checks) == {case[0] for case in BREAKS}


@pytest.mark.parametrize(
    ("damage", "layers", "hits", "rolls", "mean"),
    [
        ((3, 10), [(11, 6)], 1, [(2, 11)] * 4 + [(1, 11)] * 2, "94/25"),
        ((8, 2), [(11, 6)], 1, [(1, 11)] * 2, "8/5"),
        ((3, 10), [(15, 3), (10, 5)], 1, [(2, 15)] * 2 + [(1, 15)] + [(1, 10)] * 5, "29/10"),
        ((3, 3), [(19, 3)], 3, [(4, 19)] * 3, "5193/2000"),
        ((3, 3), [(19, 4)], 3, [(3, 19)] * 4, "23/10"),
    ],
)
def test_rolls_and_mean_wounds(game, damage, layers, hits, rolls, mean):
    damage, armour = game.Damage(*damage), [game.Armour(*layer) for layer in layers]
    dealt = game.rules.deal(game.rules.burst_firepower(damage.firepower, hits), armour)
    assert [(slot.dice, slot.defence) for slot in dealt] == rolls
    odds = game.odds.wounds(damage, armour, hits)
    assert sum(wounds * chance for wounds, chance in odds.items()) == Fraction(mean)


def test_each_hit_has_more_firepower(game):
    assert [game.rules.burst_firepower(3, hits) for hits in (1, 2, 3, 4)] == [3, 7, 12, 18]


def test_ranks_add_up_to_block_sight(game):
    assert game.rules.sight_blocked(target_rank=5, between=[2, 3])
    assert not game.rules.sight_blocked(target_rank=6, between=[2, 3])


@pytest.mark.parametrize(("points", "nodes", "held"), [(0, 1, 3), (1, 5, 6), (9, 5, 10)])
def test_tapping_has_a_floor_and_a_ceiling(game, points, nodes, held):
    assert game.rules.tap(points=points, skill=5, nodes=nodes) == held


def test_every_faction_is_complete(game):
    assert len(game.FACTIONS) == 5
    for faction in game.FACTIONS:
        types = [wraith.type.id for wraith in game.WRAITHS if wraith.faction == faction]
        assert (len(types), types.count("avatar")) == (10, 1)
        catalogues = (game.SPELLS, game.SEERS, game.WARLOCKS, game.SUPPORT_UNITS)
        counts = [sum(entry.faction == faction for entry in entries) for entries in catalogues]
        assert counts == [6, 3, 2, 2]


def test_an_app_can_judge_its_own_force(game):
    force = game.FORCES["the_long_dusk"]
    assert not game.checks.judge(force)
    problems = game.checks.judge(replace(force, limit=50))
    assert [problem.check for problem in problems] == ["force_fits_points"]


def test_maps_show_the_nodes(game):
    size = game.CONSTANTS["table_size"].value
    for scenario in game.SCENARIOS:
        drawing = (GAME / "art" / f"{scenario.id.removeprefix('the_')}.svg").read_text()
        drawn = re.findall(r'<circle cx="(\d+)" cy="(\d+)"', drawing)
        assert [game.Spot(int(x), size - int(y)) for x, y in drawn] == list(scenario.nodes)
