"""`to_json` and `from_json` in a generated package, beside `rulewright list`."""

import dataclasses
import json
import subprocess
import sys
from fractions import Fraction

import pytest

from support import (
    CONTENT,
    GAMES,
    assert_typed_and_tidy,
    build,
    imported,
    is_typed_by_players,
    package_of,
    run,
    write_game,
)

GAME = {
    "schemas/beast.yaml": """
        x-plural: beasts
        properties:
          cost: {type: integer, default: 1}
          move: {type: integer, x-short: '{move}"'}
          keywords: {type: array, items: {x-ref: keyword}}
          effects: {$ref: std:effects}
          heals: {x-rule: {inputs: {}, result: int}}
        """,
    "schemas/ward.yaml": """
        x-short: "{threshold}/{charges}"
        required: [threshold]
        properties:
          threshold: {type: integer}
          charges: {type: integer, default: 1}
          on: {x-ref: [beast, hero]}
          inner: {$ref: ward.yaml}
        """,
    "schemas/hero.yaml": """
        x-plural: heroes
        x-player: true
        required: [skill]
        properties:
          skill: {type: integer, minimum: 1, x-short: "{skill}+"}
          side: {enum: [left, right]}
          rival: {x-ref: hero}
          mount: {x-ref: beast, default: mule}
          motto: {type: [string, "null"], default: Onward}
          weight: {type: number}
          harm: {type: string, format: dice}
          reach: {type: [integer, string]}
          fee: {type: string, format: symbols}
          brave: {type: boolean, default: false}
          wards: {type: array, items: {$ref: ward.yaml}}
          purse: {type: object, additionalProperties: {type: integer}}
          keywords: {type: array, items: {x-ref: keyword}}
          prays: {x-rule: {inputs: {}, result: int}, default: 2 + 2}
          cost: {x-derive: hero.skill * 10}
        """,
    "schemas/band.yaml": """
        x-plural: bands
        x-list:
          cards: band.members
          totals: {points: sum(one.cost for one in band.members)}
        required: [members]
        properties:
          members: {type: array, items: {x-ref: [hero, beast]}}
        """,
    "game_entries.yaml": """
        symbols: [{name: Coin, code: "{C}", icon: coin}, {name: Any, code: "{#}"}]
        keywords: [{name: Tough, takes: int}, {name: Blast, takes: dice}]
        beasts:
          - {name: Mule, move: 5", heals: d3, effects: [{when: moving, add: {result: 1}}]}
          - {name: Wolf, cost: 7, keywords: [Tough 2]}
        heroes: [{name: Wolf, skill: 2}, {name: Ann, skill: 3}]
        bands: [{name: Sample, members: [ann, "beast:wolf"]}]
        tables: [{name: Luck, roll: d2, rows: [{roll: 1, text: Bad}, {roll: 2, text: Good}]}]
        decks: [{name: None yet, cards: beasts}]
        rules:
          - {id: go, inputs: {beast: Beast}, moments: {moving: beast}, result: 1}
          - {id: tamed, inputs: {beast: Beast}, result: "beast.replace(cost=0, move=None)"}
        """,
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return write_game(tmp_path_factory.mktemp("json"), GAME)


@pytest.fixture(scope="module")
def built(folder):
    return build(folder, "--only", "python")


@pytest.fixture
def game(built):
    with imported(built) as package:
        __import__("demo.checks"), __import__("demo.rules")
        yield package


def listed(folder, tmp_path, text):
    (file := tmp_path / "list.json").write_text(text, encoding="utf-8")
    said = run(tmp_path, "list", file, "--game", folder, "--format", "json")
    return json.loads(said.stdout)["lists"]


def plain(value, seen=()):
    """Every field, derived ones too, without the code under test."""
    if isinstance(value, tuple):
        return [plain(one, seen) for one in value]
    if not dataclasses.is_dataclass(value) or not hasattr(value, "__dict__"):
        return value, str(value)
    if any(value is one for one in seen):
        return value.id
    names = [one.name for one in dataclasses.fields(value)]
    return {name: plain(getattr(value, name), (*seen, value)) for name in names}


def assert_all_come_back(game):
    catalogues = [one for one in vars(game).values() if isinstance(one, game.Catalogue)]
    for entry in (entry for catalogue in catalogues for entry in catalogue):
        assert game.from_json(type(entry), game.to_json(entry)) is entry
        for value in vars(entry).values():
            for one in value if isinstance(value, tuple) else [value]:
                if type(one).__name__ in game.__all__ and not isinstance(
                    one, game.Entry | game.Dice
                ):
                    assert game.from_json(type(one), game.to_json(one)) == one


def test_every_entry_and_record_comes_back(game):
    assert_all_come_back(game)
    tough = game.KEYWORDS["Tough(2)"]
    assert game.from_json(game.Keyword, game.to_json(tough)) is tough
    tamed = game.rules.tamed(game.BEASTS["mule"])
    assert game.from_json(game.Beast, game.to_json(tamed)) is tamed
    ward = game.Ward(7, on=tamed)
    assert game.from_json(game.Ward, game.to_json(ward)) == ward
    edited = dataclasses.replace(game.BEASTS["mule"], cost=4)
    assert plain(game.from_json(game.Beast, game.to_json(edited))) == plain(edited)


def test_a_players_file_is_read_as_list_reads_it(game, folder, tmp_path):
    bo = {
        **{"name": "Bo", "skill": "4+", "side": "left", "rival": "cy", "motto": None},
        **{"weight": "1/3", "harm": "2D6 + 1", "reach": "5", "brave": "yes", "cost": 40},
        **{"wards": ["7/2", 9, {"threshold": 1, "on": "hero:wolf"}], "purse": {"gold": 3}},
        **{"keywords": ["tough 3", "Blast(d6)"], "fee": "{2} {C}"},
    }
    cy = {"id": "cy", "skill": 1.0, "rival": "bo", "weight": 1.5, "reach": 5}
    text = json.dumps({"bands": [{"name": "Mine", "members": ["bo", "mule"]}], "heroes": [bo, cy]})
    band = game.from_json(game.Band, text)
    bo, mule = band.members
    cy = bo.rival
    assert (band.id, mule, bo.mount, cy.rival) == ("mine", game.BEASTS["mule"], mule, bo)
    assert (bo.skill, bo.motto, bo.weight, str(bo.harm)) == (4, None, Fraction(1, 3), "2d6+1")
    assert (bo.reach, bo.brave, bo.prays(), dict(bo.purse)) == ("5", True, 4, {"gold": 3})
    assert (cy.name, cy.skill, cy.motto, cy.reach, str(cy.weight)) == ("Cy", 1, "Onward", 5, "1.5")
    assert bo.wards == (game.Ward(7, 2), game.Ward(9), game.Ward(1, on=game.HEROES["wolf"]))
    assert list(map(str, bo.keywords)) == ["Tough (3)", "Blast (d6)"]
    assert (type(bo.fee), bo.fee, bo.fee.value) == (game.Symbols, "{2}{C}", 3)
    again = game.to_json(band)
    assert plain(game.from_json(game.Band, again)) == plain(band)
    assert game.checks.judge(band) == ()
    verdict = {"id": "mine", "legal": True, "totals": {"points": 41}, "problems": []}
    assert listed(folder, tmp_path, text) == listed(folder, tmp_path, again) == [verdict]


def test_an_apps_entries_keep_apart_and_keep_their_text(game, folder, tmp_path):
    ann = game.HEROES["ann"]
    odd = 'null # \x85\u2028\x7f 🎲 "a": [b]\n\t'
    twins = [dataclasses.replace(ann, skill=skill, motto=odd) for skill in (1, 5)]
    text = game.to_json(game.Band(name="Ann's Own", members=(*twins, ann, twins[0])))
    members = game.from_json(game.Band, text).members
    assert [(one.name, one.skill) for one in members] == [("Ann", n) for n in (1, 5, 3, 1)]
    assert (members[0] is members[3], members[1].motto, members[2]) == (True, odd, ann)
    assert listed(folder, tmp_path, text)[0]["totals"] == {"points": 100}


def test_a_record_brings_the_apps_own_entries(game):
    ward = game.Ward(3, on=dataclasses.replace(game.HEROES["ann"], skill=9))
    assert plain(game.from_json(game.Ward, game.to_json(ward))) == plain(ward)
    assert game.from_json(game.Ward, '"7/2"') == game.Ward(7, 2)


def test_an_illegal_or_unfinished_list_opens_and_is_judged(game):
    def problems(kind, text, **options):
        return [one.check for one in game.checks.judge(game.from_json(kind, text, **options))]

    assert problems(game.Hero, '{"name": "A", "skill": 0}') == ["invalid-value"]
    assert problems(game.Hero, "{}", unfinished=True) == ["missing-key"]
    cheat = '{"bands": [{"id": "a", "members": ["mule"]}], "beasts": [{"id": "mule", "cost": 0}]}'
    assert problems(game.Band, cheat) == ["not-yours"]
    two = b'\xef\xbb\xbf{"heroes": [{"id": "a", "skill": 1}, {"id": "b", "skill": 2}]}'
    assert game.from_json(game.Hero, two, id="b").skill == 2


HERO = '{"heroes": [{"name": "A", "skill": 1, %s}]}'
ERRORS = {
    "": "this is not JSON: Expecting value (line 1, column 1)",
    "[]": 'this must be a set of keys, such as "heroes", not a list',
    '{"heros": []}': 'heros: there is no kind of entry called "heros"; did you mean "heroes"?',
    '{"bands": []}': "there is no hero here",
    '{"heroes": {}}': "heroes: this must be a list, not a set of keys",
    '{"heroes": [{"skill": 1}]}': 'heroes[0]: this hero needs a "name" or an "id"',
    '{"name": "A"}': 'this hero needs "skill"',
    '{"heroes": ["ann", "wolf"]}': "heroes: there are 2 heroes here; choose one, as in id='ann'",
    '{"heroes": [{"id": "a"}, {"name": "A"}]}': 'heroes[1]: there is already a hero "a"',
    '{"tables": [{"id": "a"}]}': (
        "tables[0]: this must be the id of one of the game's tables, not a set of keys"
    ),
    HERO % '"skill": 2': '"skill" is given twice in one set of keys',
    HERO % '"sid": 2': 'heroes[0].sid: this hero has no key "sid"; did you mean "side"?',
    HERO % '"side": "Lft"': 'heroes[0].side: this cannot be "Lft"; did you mean "left"?',
    HERO % '"mount": "Mule"': 'heroes[0].mount: there is no beast "Mule"; did you mean "mule"?',
    HERO % '"weight": NaN': "heroes[0].weight: this must be a number, not NaN",
    HERO % f'"weight": {"9" * 5000}': (
        "heroes[0].weight: this number is longer than the limit of 30 digits"
    ),
    HERO % '"harm": "9999d6"': "heroes[0].harm: the limit is 1,000 dice of 10,000 sides",
    HERO % '"purse": {"a": true}': 'heroes[0].purse.a: this must be a whole number, not "true"',
    HERO % '"reach": []': "heroes[0].reach: this must be a whole number, not a list",
    HERO % '"wards": [null]': (
        "heroes[0].wards[0]: this must be a set of keys, not null; "
        "its keys include threshold, charges, on, inner"
    ),
    HERO % '"wards": ["7-2"]': (
        "heroes[0].wards[0]: this must be written as {threshold}/{charges} or {threshold}, "
        'not "7-2"'
    ),
    HERO % '"wards": [{"threshold": 1, "on": "wolf"}]': (
        'heroes[0].wards[0].on: "wolf" is both a beast and a hero; write beast:wolf'
    ),
    HERO % '"keywords": ["Tough"]': (
        'heroes[0].keywords[0]: "Tough" needs a value; write it as Tough(2)'
    ),
    HERO % '"keywords": ["Tough(x)"]': (
        'heroes[0].keywords[0]: the value of "Tough" must be a whole number, not "x"'
    ),
    HERO % '"fee": "{Q}"': 'heroes[0].fee: there is no symbol "{Q}"',
    HERO % '"cost": 5': "heroes[0].cost: this is 5, but works out as 10; leave it out",
    HERO
    % '"prays": "99"': """heroes[0].prays: this must be one of the game's own rules, not "99\"""",
    HERO % ('"wards": [' + '{"threshold": 1, "inner": ' * 60 + "1" + "}" * 60 + "]"): (
        "heroes[0].wards: this is nested deeper than the limit of 50 levels"
    ),
    "[" * 200_000: "this is nested deeper than the limit of 50 levels",
    f"[{'0,' * 1_000_001}0]": "the text holds more than the limit of 1,000,000 values",
    " " * 20_000_001: "the text is longer than the limit of 20,000,000 bytes",
}


def test_bad_data_is_refused_at_its_place(game):
    def refusal(text):
        with pytest.raises(game.JsonError) as raised:
            game.from_json(game.Hero, text)
        return str(raised.value)

    assert [refusal(text) for text in ERRORS] == list(ERRORS.values())
    with pytest.raises(TypeError, match="takes an entry or a record of this game, not dict"):
        game.to_json({})
    with pytest.raises(TypeError, match="takes one of this game's classes"):
        game.from_json(dict, "{}")


def test_any_value_in_any_place_is_read_or_refused(game):
    whole = json.loads(game.to_json(game.HEROES["ann"]))["heroes"][0]
    values = [None, True, -1, 0.5, "", "ann", "1/0", "\ud800", [], [[]], [{}], {}, {"a": {}}]
    values += [{"id": one, "replace": {"cost": None, "name": 1}} for one in ("mule", "ann", 3)]
    refused = 0
    for key in [*(one.name for one in dataclasses.fields(game.Hero)), "prays", "cost"]:
        for value in (*values, *([one] for one in values)):
            try:
                hero = game.from_json(game.Hero, json.dumps(whole | {key: value}))
            except game.JsonError as error:
                refused += 1
                assert error.path[:1] == (key,) or key == "skill"
            else:
                game.checks.judge(hero)
                game.from_json(game.Hero, game.to_json(hero).encode())
    assert refused > 300


def test_it_is_typed_and_imported_only_when_used(built):
    (built / "python/app.py").write_text(
        "import sys, typing, demo\n"
        "assert not [name for name in sys.modules if 'json' in name or 'schemas' in name]\n"
        "typing.assert_type(demo.from_json(demo.Ward, demo.to_json(demo.Ward(1))), demo.Ward)\n"
    )
    command = [sys.executable, "-S", "app.py"]
    ran = subprocess.run(command, cwd=built / "python", capture_output=True)
    assert (ran.stdout, ran.stderr, ran.returncode) == (b"", b"", 0)
    assert_typed_and_tidy(built, "app.py")


@pytest.mark.parametrize("name", GAMES)
def test_the_shipped_games_go_there_and_back(tmp_path, name):
    with package_of(CONTENT / name, tmp_path / "out", "checks") as game:
        assert_all_come_back(game)
        kinds = filter(is_typed_by_players, sys.modules[f"{name}._schemas"].SCHEMAS.values())
        file = {}
        for sample in (entry for kind in kinds for entry in kind.catalogue):
            own = dataclasses.replace(sample, id=f"my_{sample.id}")
            if members := getattr(own, "members", None):
                made = {one: dataclasses.replace(one, id=f"{own.id}_{one.id}") for one in members}
                own = dataclasses.replace(own, members=tuple(map(made.get, members)))
            text = game.to_json(own)
            assert plain(game.from_json(type(own), text)) == plain(own)
            for plural, entries in json.loads(text).items():
                file.setdefault(plural, []).extend(entries)
    verdicts = listed(CONTENT / name, tmp_path, json.dumps(file))
    assert verdicts and all(one["legal"] for one in verdicts)


def test_a_games_own_names_win(tmp_path):
    files = {
        "game.yaml": "{id: clash, name: Clash}",
        "schemas/json_error.yaml": "x-plural: slips",
        "schemas/choice.yaml": "x-plural: picks",
        "a.yaml": """
            picks: [{name: A}]
            checks: [{id: choices, each: choice, require: choice.count == 1, message: One only.}]
            """,
    }
    with package_of(write_game(tmp_path / "game", files), tmp_path / "out", "checks") as game:
        pick = game.from_json(game.Choice, '{"name": "B", "count": 2}')
        assert (game.checks.choices(pick).message, game.checks.choices_(pick)) == ("One only.", ())
        assert issubclass(game.JsonError, game.Entry)
