"""Wraithsight: its checks fire, and its package gives the designer's numbers."""

import json
import re
from dataclasses import replace
from fractions import Fraction
from random import Random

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
    ("ability_is_applied", "factions/elves/mortals.yaml", "by_hand: position", "amount: 2"),
    ("spell_is_applied", f"{ARCANUM}/spells.yaml", "aim: enemy", "aim: enemy\n    by_hand: story"),
    ("option_is_applied", "seers.yaml", "does: focused(battle, target.number)", "amount: 1"),
    ("wraith_type_is_applied", "wraith_types.yaml", "full_speed: true", "full_speed: false"),
    ("warlock_knows_own_spells", f"{ARCANUM}/mortals.yaml", "[amendment]", "[nacre]"),
    ("repertoire_is_a_choice", "seers.yaml", "repertoire: 8", "repertoire: 9"),
    ("faction_has_a_force", "forces.yaml", "faction: elves", "faction: thalassi"),
    (
        "no_model_outclassed",
        f"{ARCANUM}/wraiths.yaml",
        "5\n    type: shielder",
        "3\n    type: shielder",
    ),
    ("area_has_template", "factions/night_walkers/spells.yaml", "area: 3", "area: 4"),
    ("worked_example_holds", f"{ARCANUM}/spells.yaml", "difficulty: 11", "difficulty: 9"),
    ("weapon_can_hurt", "weapons.yaml", "melee, damage: 2/2}", "melee, damage: 0/1}"),
    ("scouts_see_and_shoot", f"{ARCANUM}/wraiths.yaml", "sight: 30", "sight: 12"),
    ("guns_barely_trouble_seers", "game.yaml", "veil_wounds: 1", "veil_wounds: 9"),
    ("great_wraiths_trouble_seers", "weapons.yaml", "damage: 7/4", "damage: 4/4"),
    ("spells_trouble_seers", f"{ARCANUM}/spells.yaml", "damage: 7/3", "damage: 3/3"),
    ("repertoire_fits_grade", "forces.yaml", "[lantern_eye,", "[censor, lantern_eye,"),
    ("repertoire_fits_faction", "forces.yaml", "[lantern_eye,", "[ibis,"),
    ("repertoire_has_no_repeats", "forces.yaml", "[lantern_eye,", "[proctor,"),
    ("repertoire_within_reach", "game.yaml", "avatar_cost: 10", "avatar_cost: 13"),
    ("force_fits_points", "forces.yaml", "&standard 100", "&standard 60"),
    ("force_of_one_faction", "forces.yaml", "[assayer]", "[embalmer]"),
    ("options_fit_grade", "forces.yaml", "[charged_reliquary,", "[warding_knot, iron_crown,"),
    ("followers_within_limits", "forces.yaml", "cutthroats]", "cutthroats, mourners]"),
    ("followers_within_limits", "forces.yaml", "lamp_snuffer]", "resurrectionist]"),
]


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    out = tmp_path_factory.mktemp("wraithsight")
    with support.package_of(GAME, out, "checks", "constants", "odds", "rules") as package:
        yield package


def test_each_check_fires(tmp_path):
    assert support.unfired(GAME, tmp_path, BREAKS) == []


def test_every_check_has_a_case():
    checks = re.findall(r"- id: (\w+)", (GAME / "checks.yaml").read_text(encoding="utf-8"))
    assert set(checks) == {case[0] for case in BREAKS} | {"wraiths_are_the_games_own"}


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
    size = game.constants.table_size
    for scenario in game.SCENARIOS:
        drawing = (GAME / "art" / f"{scenario.id.removeprefix('the_')}.svg").read_text()
        drawn = re.findall(r'<circle cx="(\d+)" cy="(\d+)"', drawing)
        assert [game.Spot(int(x), size - int(y)) for x, y in drawn] == list(scenario.nodes)


# A player's file as the first release read it: one of its samples, and a wraith of the player's.
STORED = """
forces:
  - name: The Long Dusk
    faction: night_walkers
    limit: 100
    seer: wick_the_foundling
    affinity: air
    options: [charged_reliquary]
    warlocks: [resurrectionist, lamp_snuffer]
    support: [cutthroats, cutthroats, mourners]
    repertoire: [razor_moth, gutter_crow, lurcher, sackcloth_man, flenser, malevolence]
  - {name: Mine, faction: arcanum, limit: 100, seer: tobias_quill, affinity: fire,
     repertoire: [paper_tiger, proctor]}
wraiths:
  - {name: Paper Tiger, faction: arcanum, rank: 3, type: hunter, speed: 8, sight: 12, skill: 5,
     guard: 10, armour: [9/3], weapons: [fangs],
     abilities: [{name: Fold, cost: 1, text: It slips under a door.}]}
"""


def test_stored_lists_open_and_a_home_made_wraith_is_pointed_out(tmp_path):
    (tmp_path / "mine.yaml").write_text(STORED)
    result = support.run(tmp_path, "list", "mine.yaml", "--game", GAME, "--format", "json")
    dusk, mine = json.loads(result.stdout)["lists"]
    assert (dusk["legal"], dusk["totals"]["Points"], dusk["problems"]) == (True, "93 of 100", [])
    assert mine["legal"]
    assert [one["check"] for one in mine["problems"]] == ["wraiths_are_the_games_own"]


def test_the_calls_of_the_first_release_still_answer(game):
    rules, rng = game.rules, Random(5)
    orrery, target = game.WRAITHS["orrery"], game.WRAITHS["malevolence"]
    ours, theirs = game.Claim(6, 6, seer_distance=4), game.Claim(5, 4, seer_distance=9)
    assert rules.node_holder(ours, theirs, rng=rng) == "us"
    assert rules.may_appear(orrery, 6, from_seer=2) and rules.summon(10, orrery).points == 6
    assert rules.can_see(orrery.sight, 14, target.rank, between=[2, 3])
    shot = rules.attack(orrery.weapons[0], orrery.skill, target.guard, target.armour, rng=rng)
    health = rules.take_wounds(game.Health(target.essence, target.resilience), shot.wounds)
    assert shot.hits > 0 and health.essence + health.resilience == 10 - shot.wounds
