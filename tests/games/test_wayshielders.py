"""Wayshielders: every check fires, the designer's figures hold, and apps can judge characters."""

import json
import re
import runpy
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

import pytest

import support
from rulewright.model.core_kinds import CHAPTER

GAME = support.CONTENT / "wayshielders"
RELEASED = Path(__file__).parent / "released/wayshielders"

# Each check, and an edit that breaks it: the file, the first text of its kind there, the new text.
BREAKS = [
    (
        "aspect_shape",
        "aspects.yaml",
        "    actives:\n",
        "      - {name: A, text: B, by_hand: story}\n    actives:\n",
    ),
    ("levels_fit_aspects", "levels.yaml", "[third active]", "[first active]"),
    (
        "kit_shape",
        "kits.yaml",
        "    options:\n",
        "    options:\n      - {name: A, text: B, by_hand: story}\n",
    ),
    ("questions_build_peril", "kits.yaml", "        peril: 1\n", ""),
    ("nine_talents", "classes/orc.yaml", "class: orc", "class: elf"),
    ("class_guard_and_assist", "classes/orc.yaml", "role: Guard", "role: Strike", 2),
    ("class_guard_and_assist", "classes/orc.yaml", "role: Assist", "role: Knack", 2),
    ("guard_shape", "classes/orc.yaml", "damage: 1d4", "damage: 1d8"),
    ("assist_heals", "classes/orc.yaml", "    heals: 1d6\n", ""),
    ("assist_builds_peril", "classes/orc.yaml", "    peril: 1\n", ""),
    ("spell_builds_peril", "spells.yaml", "3d10\n    peril: 1", "3d10"),
    ("spell_builds_peril", "spells.yaml", "the next\n    peril: 1", "the next"),
    ("spell_builds_peril", "spells.yaml", "you rest\n    peril: 1", "you rest"),
    ("weird_is_free", "spells.yaml", "cantrip: true", "cantrip: true\n    peril: 1"),
    ("exits_lead_back", "dungeon/tollhouse.yaml", "[turnstiles]", "[turnstiles, barracks]"),
    ("example_holds", "dungeon/monsters.yaml", "level: 3", "level: 4"),
    ("guards_are_likely", "dungeon/monsters.yaml", "strength: 4", "strength: 8"),
    ("no_monster_fells_at_a_blow", "dungeon/monsters.yaml", "damage: 1d3", "damage: 1d12"),
    ("threats_rise", "dungeon/tollhouse.yaml", "tally_rat, number: 3", "tally_rat, number: 30"),
    ("every_weapon_has_a_use", "gear.yaml", "Sword, damage: 1d8", "Sword, damage: 1d4"),
    ("actives_are_affordable", "aspects.yaml", "cost: 3", "cost: 6"),
    ("one_way", "characters.yaml", "class: mage", "class: mage\n    aspects: [augur]"),
    ("one_way", "characters.yaml", "    aspects: [commander, berserker, bulwark]\n", ""),
    ("ability_scores", "characters.yaml", "strength: 1", "strength: 2"),
    ("two_kits", "characters.yaml", "[quartermaster, lamplighter]", "[archer, archer]"),
    ("option_count", "characters.yaml", "class: rogue", "class: rogue\n    options: [Fetch]"),
    ("options_from_kits", "characters.yaml", "class: rogue", "class: rogue\n    options: [Wedge]"),
    ("spell_count", "characters.yaml", "[chalk_door]", "[chalk_door, hush]"),
    ("language_count", "characters.yaml", "[elvish, skitter]", "[elvish, skitter, orcish]"),
    ("within_load", "characters.yaml", "[bow, knife]", "[bow, maul, greataxe]"),
    ("within_purse", "characters.yaml", "[leathers, shield", "[plate, shield"),
    ("one_suit", "characters.yaml", "[leathers, lantern", "[leathers, mail, lantern"),
    ("talent_count", "characters.yaml", "light_fingers]", "light_fingers, backstab]"),
    ("talents_from_class", "characters.yaml", "light_fingers]", "cleave]"),
    ("guard_and_assist", "characters.yaml", "pinning_shot", "backstab"),
    ("guard_and_assist", "characters.yaml", "sigil_of_warding", "unravel"),
    ("focus_count", "characters.yaml", "[long_shot, covering_fire]", "[long_shot]"),
    ("focuses_on_known_talents", "characters.yaml", "focuses: [long_shot", "focuses: [backstab"),
    ("aspect_count", "characters.yaml", "berserker, bulwark]", "berserker]"),
    ("aspects_differ", "characters.yaml", "berserker, bulwark]", "berserker, berserker]"),
    ("boost_count", "characters.yaml", "tie: sworn", "tie: sworn\n    boosts: [more]"),
    ("two_hands", "characters.yaml", "shield, lantern", "shield, torch"),
    ("applied_or_by_hand", "kits.yaml", "        by_hand: story\n", ""),
    ("by_hand_has_no_effects", "kits.yaml", "by_hand: story", "by_hand: story\n        heals: 1d4"),
    ("retainer_aspects", "characters.yaml", "[brawler]", "[brawler, augur]"),
    ("healing_spells_beat_assists", "spells.yaml", "heals: 1d6", "heals: 1d2"),
]


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    out = tmp_path_factory.mktemp("wayshielders")
    with support.package_of(GAME, out, "rules", "odds", "checks") as package:
        yield package


def test_each_check_fires(tmp_path):
    assert support.unfired(GAME, tmp_path, BREAKS) == []


def test_every_check_has_a_case():
    checks = support.load(GAME).game.program.checks
    assert {case[0] for case in BREAKS} == {check.source.id for check in checks}


def test_the_compiler_finds_that_chaos_row_one_cannot_come_up(tmp_path):
    text = (GAME / "peril.yaml").read_text(encoding="utf-8")
    allow = re.search(r" +allow:\n +unreachable-row: .*\n", text)[0]
    folder = support.edited(GAME, tmp_path, "peril.yaml", allow, "")
    (fault,) = support.faults(folder)
    assert (fault["code"], fault["severity"]) == ("unreachable-row", "warning")
    lines = (folder / fault["file"]).read_text(encoding="utf-8").splitlines()
    assert lines[fault["line"] - 1].strip() == "- roll: 1"
    assert lines[fault["line"]].strip() == "name: Minor treasure"
    assert support.run(folder, "check", "--strict").exit_code == 1


def test_the_chaos_table_is_the_designers(game):
    assert [game.TABLES["chaos"].lookup(total).name for total in range(1, 14)] == [
        *("Minor treasure", "Supplies", "Nothing", "Darkness", "Manifestation", "Weak monster"),
        *("Supplies", "Moderate monster", "Treasure", "Strong monster", "Overpowering monster"),
        *("Catastrophe", "Catastrophe"),
    ]
    assert min(row.lowest for row in game.odds.chaos_roll(1)) == 2


@pytest.mark.parametrize(
    ("level", "ranks", "actives", "passives"), [(1, (2, 1, 0), 1, 2), (20, (5, 4, 3), 5, 7)]
)
def test_aspect_ranks(game, level, ranks, actives, passives):
    assert game.rules.aspect_ranks(level) == ranks
    assert sum(game.rules.aspect_gains(level, "active")) == actives
    assert sum(game.rules.aspect_gains(level, "passive")) == passives


@pytest.mark.parametrize(
    ("given", "after"),
    [((9, 0, 3), (0, 1, True)), ((6, 1, 3), (9, 1, False)), ((9, 2, 25), (0, 3, True))],
)
def test_add_peril(game, given, after):
    result = game.rules.add_peril(*given)
    assert (result.peril, result.chaos, result.check) == after


def test_best_of_keeps_one_die(game):
    assert game.odds.best_of(2, 6) == {face: Fraction(2 * face - 1, 36) for face in range(1, 7)}


def test_the_thirteen_triggers(game):
    assert [trigger.peril for trigger in game.TRIGGERS] == [10, 3, 3, 2, 2, 2, *[1] * 7]


def test_the_counts(game):
    catalogues = (game.CLASSES, game.TALENTS, game.ASPECTS, game.KITS, game.SPELLS)
    assert [len(catalogue) for catalogue in catalogues] == [7, 63, 10, 10, 12]


def test_an_app_judges_both_sorts_of_character(game):
    def broken(character, **changes):
        return {problem.check for problem in game.checks.judge(replace(character, **changes))}

    ranger, captain = game.CHARACTERS["tamsin_reed"], game.CHARACTERS["hadda_brack"]
    assert ranger.class_ and not ranger.aspects and broken(ranger) == set()
    assert captain.aspects and not captain.class_ and broken(captain) == set()
    assert broken(ranger, level=3, options=("Fetch",)) == {"talent_count"}
    assert broken(captain, level=2) == {"option_count", "boost_count"}
    assert broken(captain, aspects=captain.aspects[:1]) == {"aspect_count"}
    assert broken(captain, aspects=captain.aspects[:1], gritty=True) == set()


def test_a_kit_option_is_picked_from_the_characters_kits(game):
    ranger = replace(game.CHARACTERS["tamsin_reed"], level=2)
    offered = [choice.value for choice in game.checks.choices(ranger, "options")]
    assert offered == [option.name for kit in ranger.kits for option in kit.options]


def test_the_ready_made_party_is_level_and_can_pay_its_way(game):
    assert {one.level for one in game.CHARACTERS} == {1}
    assert min(one.marks for one in game.CHARACTERS) >= 10


def test_the_released_characters_are_still_legal():
    ran = support.run(GAME, "list", RELEASED / "characters.yaml", "--game", ".", "--format", "json")
    lists = json.loads(ran.stdout)["lists"]
    assert [one["legal"] for one in lists] == [True] * 4
    assert {problem["check"] for one in lists for problem in one["problems"]} == {"two_hands"}


def test_the_released_program_still_runs(game, capsys):
    runpy.run_path(str(RELEASED / "program.txt"))
    assert "Resting (+3): Peril 0, Chaos 1\n  Chaos roll: Weak" in capsys.readouterr().out


def test_the_reference_sheet_has_a_peril_tracker():
    chapters = support.load(GAME).game.entries_of(CHAPTER)
    sheet = "".join(chapter.text for chapter in chapters if chapter.book == "reference")
    assert "[!tracker 0-10] Peril" in sheet
