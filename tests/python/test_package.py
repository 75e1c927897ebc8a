"""The generated package, imported and type-checked."""

import copy
import dataclasses
import importlib
import json
import pickle
import subprocess
import sys
import tomllib
from fractions import Fraction
from random import Random

import pytest
from packaging.version import Version

from rulewright.emit.outputs.python.versions import package_version
from support import assert_typed_and_tidy, build, imported, write_game

NASTY = 'a "quote", a \\ and \\n, """ {braces} \'\n\ttab\u2028end\\"'
FILES = {
    "game.yaml": f"id: 2nd-try\nname: {json.dumps(NASTY)}\nversion: 2nd printing\n",
    "schemas/hero.yaml": f"""
        x-plural: heroes
        description: {json.dumps(NASTY)}
        required: [str]
        properties:
          class: {{type: string}}
          2nd_wind: {{type: boolean, default: no}}
          str: {{type: integer}}
          int: {{type: integer, default: 3}}
          hit points: {{type: number}}
          field: {{type: string, format: dice}}
          Ward: {{$ref: ward.yaml}}
          spare: {{type: array, items: {{$ref: ward.yaml}}}}
          rival: {{type: string, x-ref: hero}}
          home: {{type: string, x-ref: [entry, hero]}}
          skills: {{type: object, additionalProperties: {{type: integer}}}}
          might: {{x-derive: hero.str * 2}}
          luck: {{type: number, x-derive: chance(d6 <= hero.str)}}
    """,
    "schemas/ward.yaml": """
        x-short: "{threshold}/{charges}"
        required: [charges]
        properties:
          threshold: {type: integer, default: 7}
          charges: {type: integer}
          maker: {type: string, x-ref: hero}
    """,
    "schemas/entry.yaml": "x-plural: entries\nproperties: {owner: {type: string, x-ref: hero}}",
    "schemas/level.yaml": "required: [gain]\nproperties: {gain: {type: integer}}",
    "schemas/omen.yaml": "x-extends: std:table\nx-plural: omens\nproperties: {moon: {}}",
    "all.yaml": f"""
        heroes:
          - {{id: class, class: Monk, str: 2, rival: 2nd_wind, home: inn, Ward: 9/1, count: 3}}
          - name: 2nd Wind
            str: 4
            hit points: 1.50
            field: 2D6 + 1
            rival: class
            spare: [{{charges: 2, maker: class}}]
            skills: {{"a b": 1}}
            text: {json.dumps(NASTY * 4)}
        entries: [{{name: Inn, owner: class}}]
        tables:
          - name: Weather
            roll: 2d6
            rows: [{{roll: 2-9, text: Dry}}, {{roll: 10+, text: Wet, then: [weather]}}]
          - {{name: Levels, row: level, rows: [{{gain: 5}}, {{roll: 2+, gain: 8}}]}}
        omens: [{{name: Owls, moon: full, roll: d2, rows: [One, Two]}}]
        charts:
          - {{name: Reach, row_kind: hero, columns: [1, 2], rows: {{class: [3, 4]}}}}
          - {{name: Words, columns: [a], rows: [[x, y]]}}
        custom_dice: [{{name: Averaging, faces: [2, 3, 3, 4, 4, 5]}}]
        decks:
          - {{name: Party, cards: heroes}}
          - {{name: All, cards: heroes + entries}}
    """,
}
APP = """
from random import Random
import n2nd_try as game

gain: int = game.TABLES["levels"].lookup(3).gain
cell: int = game.CHARTS["reach"]["class", 2]
might: int = game.DECKS["party"].shuffled(rng=Random(1))[0].might
game.HEROES["class"].strength  # type: ignore[attr-defined]
"""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return build(write_game(tmp_path_factory.mktemp("game"), FILES), "--only", "python,data")


@pytest.fixture
def game(built):
    with imported(built) as package:
        yield package


def test_any_name_works(game):
    monk, wind = game.HEROES
    assert (monk.class_, monk.n2nd_wind, monk.str, monk.int) == ("Monk", False, 2, 3)
    assert (wind.id, wind.hit_points, str(wind.hit_points)) == ("2nd_wind", Fraction(3, 2), "1.50")
    assert (str(wind.field), wind.skills["a b"], str(monk.Ward)) == ("2d6+1", 1, "9/1")


def test_text_stays_text(game):
    assert game.HEROES["2nd_wind"].text == NASTY * 4
    assert 'a "quote", a \\ and \\n, """ {braces}' in game.Hero.__doc__


def test_references_are_resolved_in_cycles(game):
    monk, wind = game.HEROES
    assert monk.rival.rival is monk is monk.home.owner is wind.spare[0].maker
    assert game.TABLES["weather"].lookup(12).then == (game.TABLES["weather"],)


def test_entries_are_frozen_and_records_are_values(game):
    with pytest.raises(dataclasses.FrozenInstanceError):
        game.HEROES["class"].str = 9
    assert {game.Ward(9, 1)} == {game.HEROES["class"].Ward}
    with pytest.raises(TypeError, match="charges"):
        game.Ward(9)


def test_derived_fields_follow_an_entry_that_an_app_builds(game):
    assert game.Hero(name="Mine", str=5).might == 10
    assert game.HEROES["class"].luck == Fraction(1, 3)


def test_tables_charts_and_dice(game):
    weather = game.TABLES["weather"]
    rng = Random(5)
    total = rng.randint(1, 6) + rng.randint(1, 6)
    assert weather.roll(rng=Random(5)) is weather.lookup(total)
    chains = {tuple(map(str, weather.roll_through(rng=rng))) for _ in range(60)}
    assert {("Dry",), ("Wet", "Dry")} <= chains
    with pytest.raises(ValueError, match="no row for 1"):
        weather.lookup(1)
    assert game.TABLES["levels"].lookup(20).gain == 8
    assert (game.OMENS["owls"].moon, game.OMENS["owls"].lookup(2).text) == ("full", "Two")
    assert game.CHARTS["reach"][game.HEROES["class"], 2] == 4
    assert {game.CUSTOM_DICE["averaging"].roll(rng) for _ in range(60)} == {2, 3, 4, 5}


def test_decks_hold_copies_and_take_the_callers_generator(game):
    deck = game.DECKS["party"]
    assert sorted(card.id for card in deck.shuffled(rng=Random(1))) == ["2nd_wind", *["class"] * 3]
    assert len({tuple(deck.shuffled(rng=Random(seed))) for seed in range(20)}) > 1
    assert deck.draw(2, rng=Random(3)) == deck.draw(2, rng=Random(3))


def test_data_json(built):
    data = json.loads((built / "data.json").read_text())
    monk, wind = data["heroes"]
    assert (monk["rival"], monk["home"], monk["might"]) == (
        "2nd_wind",
        {"kind": "entry", "id": "inn"},
        4,
    )
    assert (wind["hit points"], wind["field"]) == (1.5, "2d6+1")
    assert data["tables"][1]["rows"][1] == {
        "lowest": 2,
        "highest": None,
        "text": "",
        "then": [],
        "gain": 8,
    }


def test_it_passes_mypy_and_ruff_and_types_an_app(built, tmp_path):
    (tmp_path / "app.py").write_text(APP)
    assert_typed_and_tidy(built, tmp_path / "app.py")


def test_it_needs_only_the_standard_library(built):
    program = "import n2nd_try.rules, n2nd_try.checks; print(n2nd_try.HEROES['class'].might)"
    ran = subprocess.run(
        [sys.executable, "-SB", "-c", program], cwd=built / "python", capture_output=True, text=True
    )
    assert ran.stdout == "4\n", ran.stderr


def test_a_copied_or_pickled_state_still_holds_the_games_entries(tmp_path):
    files = {
        "schemas/npc.yaml": "title: NPC\nx-plural: npc\n"
        "properties: {pace: {type: number}, foe: {x-ref: npc}}",
        "n.yaml": "npc: [{name: A, pace: 1.5, foe: a}]\ntables: [{name: T, rows: [x]}]",
    }
    with imported(build(write_game(tmp_path, files), "--only", "python")) as game:
        state = [game.NPC["a"], game.TABLES["t"], game.NPC["a"].pace, game.Npc(foe=game.NPC["a"])]
        for again in (copy.deepcopy(state), pickle.loads(pickle.dumps(state))):
            assert again[:3] == state[:3]
            assert (str(again[2]), again[3].foe) == ("1.5", game.NPC["a"])


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        (None, "0"),
        ("v1.10", "1.10"),
        ("1.0.0-beta.2", "1.0.0b2"),
        ("1.0.0-alpha", "1.0.0a0"),
        ("2.0.0-RC.1+Build-5", "2.0.0rc1+build.5"),
        ("1.0.0+20240101", "1.0.0+20240101"),
        ("1.0.0-3", "1.0.0.dev3"),
        ("1.0.0-playtest.3", "1.0.0.dev0+playtest.3"),
        ("1.0.0-beta.2.1", "1.0.0.dev0+beta.2.1"),
        ("1.0 beta 2", "1.0b2"),
        ("1.0.post1", "1.0.post1"),
        ("2nd printing", "0+2nd.printing"),
    ],
)
def test_a_version_is_spelt_as_pip_wants_it(typed, expected):
    assert package_version(typed) == expected == str(Version(expected))


def test_the_project_has_that_version(tmp_path):
    write_game(tmp_path, {"game.yaml": "id: demo\nname: Demo\nversion: 1.0.0-beta.2"})
    built = build(tmp_path, "--only", "python")
    project = tomllib.loads((built / "python" / "pyproject.toml").read_text())
    with imported(built) as game:
        assert (project["project"]["version"], game.__version__) == ("1.0.0b2", "1.0.0-beta.2")
        assert importlib.import_module("demo.checks").judge_game() == ()


def test_tables_that_all_have_typed_rows_still_share_a_row_class(tmp_path):
    files = {
        "schemas/loot.yaml": "properties: {gold: {type: integer}}",
        "schemas/foe.yaml": "properties: {wounds: {type: integer}}",
        "all.yaml": """
            tables:
              - {name: Chest, roll: d2, row: loot, rows: [{gold: 1}, {gold: 2}]}
              - {name: Lair, roll: d2, row: foe, rows: [{wounds: 3}, {wounds: 4}]}
            rules:
              - {id: first, inputs: {table: Table}, result: "lookup(table, 1)"}
        """,
    }
    built = build(write_game(tmp_path, files), "--only", "python")
    with imported(built) as game:
        rules = importlib.import_module("demo.rules")
        assert rules.first(game.TABLES["lair"]).wounds == 3
    assert_typed_and_tidy(built)
