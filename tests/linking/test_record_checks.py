"""Checks for each record, what a record sees around it, and stats changed by name."""

import copy
import json
import pickle
from dataclasses import replace
from fractions import Fraction

import pytest

from rulewright import pipeline
from rulewright.diagnostics import Snippet
from support import (
    assert_typed_and_tidy,
    build,
    edited,
    faults,
    imported,
    load,
    package_of,
    report,
    run,
    write_game,
)

GAME = {
    "schemas/ship.yaml": """
        x-plural: ships
        required: [speed, guns]
        properties:
          speed: {type: integer}
          guns: {type: string, format: dice}
          shields: {type: integer}
          ram: {type: string, format: dice}
          most: {type: integer}
    """,
    "schemas/refit.yaml": """
        x-plural: refits
        properties:
          add:
            properties:
              {speed: {type: integer}, guns: {type: integer}, ram: {type: integer},
               shields: {type: integer}}
          set: {properties: {speed: {type: integer}}}
    """,
    "schemas/wing.yaml": """
        required: [ship]
        properties:
          ship: {x-ref: ship}
          size: {type: integer, default: 1}
          refits: {type: array, items: {x-ref: refit}}
          share: {x-derive: wing.size / fleet.limit}
          number: {x-derive: len(earlier) + 1}
          profile:
            x-derive: >-
              wing.ship.changed(set=[r.set for r in wing.refits], add=[r.add for r in wing.refits])
        x-checks:
          too_many:
            let: {before: "len([one for one in earlier if one.ship == wing.ship])"}
            require: wing.ship.most is None or before < wing.ship.most
            message: "{{ fleet }} may have {{ plural(wing.ship.most, 'wing') }} of {{ wing.ship }}."
          repeated:
            for: {refit: distinct(wing.refits)}
            let: {times: wing.refits.count(refit)}
            require: times == 1
            message: "{{ refit }} is taken {{ times }} times."
    """,
    "schemas/group.yaml": "properties: {wings: {type: array, items: {$ref: wing.yaml}}}",
    "schemas/force.yaml": """
        required: [limit]
        properties: {limit: {type: integer}}
        x-checks:
          never: {require: "False", message: Never.}
          small: {require: force.limit <= 100, message: The limit is too high.}
    """,
    "schemas/fleet.yaml": """
        x-plural: fleets
        x-extends: force.yaml
        x-list: {cards: "[wing.profile for group in fleet.groups for wing in group.wings]"}
        properties: {groups: {type: array, items: {$ref: group.yaml}}}
        x-checks:
          never: false
          thin: {each: wing, require: 12 / wing.size > 1, message: Too large., severity: warning}
    """,
    "fleets.yaml": """
        ships:
          - {name: Skiff, speed: 6, guns: d6+1, text: "Sails {{ ship.speed }} inches."}
          - {name: Hulk, speed: 2, guns: 2d6, most: 1}
        refits:
          - {name: Armour, add: {speed: -1, guns: -1, ram: 1, shields: 2}}
          - {name: Oars, set: {speed: 4}}
        fleets:
          - name: Home
            limit: 10
            groups: [{wings: [{ship: skiff, refits: [armour, oars]}, {ship: hulk, size: 2}]}]
          - name: Twins
            limit: 10
            must_fail: [too_many]
            groups: [{wings: [{ship: hulk}, {ship: hulk}]}]
        checks:
          - id: half
            each: wing
            require: wing.size <= fleet.limit / 2
            message: "{{ wing.size }} is over half of {{ fleet.limit }}."
        rules:
          - {id: lucky, inputs: {wing: Wing}, result: d2 * wing.share}
          - id: halved
            inputs: {fleet: Fleet}
            result: fleet.replace(limit=5).groups[0].wings[0].share
    """,
    "_players/mine.yaml": """
        fleets:
          - name: Mine
            limit: 200
            groups:
              - wings:
                  - {ship: hulk}
                  - {ship: hulk}
                  - {ship: skiff, refits: [oars, oars, armour, armour]}
                  - {ship: skiff, size: 0}
                  - {ship: skiff, size: 101}
    """,
}
VERDICT = [
    ("small", "The limit is too high.", None),
    ("too_many", "Mine may have 1 wing of Hulk.", 1),
    ("repeated", "Oars is taken 2 times.", 2),
    ("repeated", "Armour is taken 2 times.", 2),
    (
        "cannot-evaluate",
        'the check "thin" cannot be worked out for fleet "mine": it divides by zero',
        3,
    ),
    ("half", "101 is over half of 200.", 4),
    ("thin", "Too large.", 4),
]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = write_game(tmp_path_factory.mktemp("game"), GAME)
    build(folder, "--only", "python")
    return folder


@pytest.fixture
def game(folder):
    with imported(folder / "build" / "demo") as package:
        __import__("demo.checks")
        __import__("demo.odds")
        yield package


def test_a_players_problems_are_at_their_records_and_show_no_expression(folder):
    found = pipeline.load_players_file(load(folder), folder / "_players/mine.yaml").diagnostics
    assert [(one.code, one.message, one.span.line, one.hint) for one in found] == [
        (code, message, 2 if wing is None else 6 + wing, None) for code, message, wing in VERDICT
    ]


def test_an_app_gets_the_same_verdict_with_paths(game):
    hulk, skiff = game.Wing(game.SHIPS["hulk"]), game.Wing(game.SHIPS["skiff"])
    refits = tuple(game.REFITS[id_] for id_ in ("oars", "oars", "armour", "armour"))
    others = [replace(skiff, refits=refits), replace(skiff, size=0), replace(skiff, size=101)]
    group = game.Group((hulk, hulk, *others))
    found = game.checks.judge(game.Fleet(id="mine", name="Mine", limit=200, groups=(group,)))
    assert [(one.check, one.message, one.path) for one in found] == [
        (code, message, () if wing is None else ("groups", 0, "wings", wing))
        for code, message, wing in VERDICT
    ]


def test_one_record_in_two_holders_sees_each_of_them(game):
    wing = game.Wing(game.SHIPS["skiff"])
    small = game.Fleet(limit=2, groups=(game.Group((wing, wing)),))
    large = replace(small, limit=8)
    saved = pickle.loads(pickle.dumps(small))
    for fleet in (small, large, saved, copy.deepcopy(large), small):
        wings = fleet.groups[0].wings
        assert [(one.number, one.share) for one in wings] == [
            (number, Fraction(1, fleet.limit)) for number in (1, 2)
        ]
        assert max(game.odds.lucky(wings[0])) == Fraction(2, fleet.limit)
        assert wings[0] == wing
    with pytest.raises(ValueError, match="the Wing is not inside any Fleet"):
        _ = wing.share


def test_a_record_is_judged_anew_if_anything_in_it_can_have_changed(tmp_path):
    files = {
        "schemas/band.yaml": """
            x-plural: bands
            properties: {most: {type: integer}, files: {type: array, items: {$ref: file.yaml}}}
        """,
        "schemas/file.yaml": """
            properties:
              ranks: {type: array, items: {type: integer}}
              size: {x-derive: sum(file.ranks)}
            x-checks:
              odd: {require: file.size % 2 == 0, message: Odd.}
              large: {require: "file.size <= (band.most or 9)", message: Large.}
        """,
    }
    with package_of(write_game(tmp_path, files), tmp_path / "build", "checks") as game:

        def verdict(*files, most=None):
            found = game.checks.judge(game.Band(most=most, files=files))
            return [(one.check, one.path[1]) for one in found]

        odd, growing = game.File((1, 2)), game.File([2])
        assert verdict(odd, growing) == [("odd", 0)]
        assert verdict(growing, odd, most=2) == [("odd", 1), ("large", 1)]
        growing.ranks.append(1)
        assert verdict(growing, odd) == [("odd", 0), ("odd", 1)]


def test_a_copy_of_the_holder_is_what_its_records_see(folder, game):
    source = Snippet.whole("test", 'halved(fleets["home"])')
    assert load(folder).evaluator.compile(source).value() == Fraction(1, 5)
    assert game.rules.halved(game.FLEETS["home"]) == Fraction(1, 5)


def test_stats_are_set_and_then_added_to(folder, game):
    (printed,) = load(folder).game.lists
    for profile in (printed.cards[0], game.FLEETS["home"].groups[0].wings[0].profile):
        assert (profile.speed, str(profile.guns), profile.shields) == (3, "d6", 2)
        assert profile.ram.highest == 1
    assert printed.cards[0].text == "Sails 3 inches."
    assert game.FLEETS["home"].groups[0].wings[1].profile is game.SHIPS["hulk"]


def test_a_sample_that_must_fail_is_not_part_of_the_game(folder, game):
    assert game.FLEETS.ids == ("home",)
    assert "Twins" not in (folder / "build/demo/python/demo/content.py").read_text()


def test_the_package_passes_mypy_and_ruff(folder):
    assert_typed_and_tidy(folder / "build/demo")


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        (
            "fleets.yaml",
            "[too_many]",
            "[too_many, small]",
            '"Twins" must fail the check "small", but passes it',
        ),
        (
            "fleets.yaml",
            "[too_many]",
            "[too_many, smal]",
            'there is no check "smal" for this fleet',
        ),
        ("fleets.yaml", "{ship: hulk}]", "{ship: hulk, size: 6}]", "6 is over half of 10."),
        ("fleets.yaml", "{ship: hulk}]", "{ship: hull}]", 'there is no ship "hull"'),
        ("fleets.yaml", "each: wing", "each: wings", 'this game has no kind "wings"'),
        ("schemas/fleet.yaml", "each: wing", "each: ship", 'fleet holds no record "ship"'),
        (
            "schemas/fleet.yaml",
            ", message: Too large.",
            "",
            'a check needs "message": what to say if it fails',
        ),
        (
            "schemas/refit.yaml",
            "shields",
            "most: {type: string}, shields",
            '"most" of a ship is a whole number, not text',
        ),
        (
            "schemas/refit.yaml",
            "shields",
            "sped: {type: integer}, shields",
            'this ship has no "sped" that can be changed',
        ),
    ],
)
def test_one_mistake_gives_one_message(folder, tmp_path, file, old, new, message):
    broken = edited(folder, tmp_path, file, old, new, without=["build"])
    assert [one["message"] for one in faults(broken)] == [message], report(broken)


def test_a_list_that_is_not_judged_is_not_legal(tmp_path):
    schema = """
        x-plural: hordes
        x-list: {cards: "[horde]"}
        properties: {size: {type: integer, default: 1}}
        x-checks:
          small: {require: "sum(1 for _ in range(horde.size)) < 5", message: Too many.}
    """
    lists = "hordes: [{name: Vast, size: 1000000000}, {name: Large, size: 9}]"
    write_game(tmp_path, {"schemas/horde.yaml": schema, "_mine.yaml": lists})
    result = run(tmp_path, "list", "_mine.yaml", "--game", ".", "--format", "json")
    assert [one["legal"] for one in json.loads(result.stdout)["lists"]] == [False, False]
    assert "range" not in result.output


def test_a_player_cannot_excuse_a_list(folder, tmp_path):
    file = tmp_path / "mine.yaml"
    file.write_text("fleets: [{name: Mine, limit: 200, must_fail: [small]}]")
    found = pipeline.load_players_file(load(folder), file).diagnostics
    assert [one.code for one in found] == ["unknown-key", "small"]
