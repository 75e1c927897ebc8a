"""`checks.judge`, `rulewright list` and `rulewright check` find the same problems.

Lists from a package are changed at random, and typed out as YAML for the two commands.
"""

import json
import shutil
import subprocess
import sys
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import is_dataclass, replace
from fractions import Fraction
from random import Random

import pytest

from rulewright import pipeline
from rulewright.model.program import Entries
from support import (
    CONTENT,
    GAMES,
    assert_typed_and_tidy,
    build,
    imported,
    is_typed_by_players,
    load,
    package_of,
    write_game,
)

GAME = {
    "schemas/gear.yaml": """
        x-plural: gear
        required: [cost, use]
        properties:
          cost: {type: integer}
          use: {enum: [melee, gun]}
          hands: {enum: [1, 2], default: 1}
          luck: {x-derive: chance(d6 > gear.cost)}
    """,
    "schemas/ward.yaml": """
        required: [threshold, charges]
        patternProperties: {^x_: {type: integer, maximum: 3}}
        dependentRequired: {maker: [age]}
        properties:
          threshold: {type: integer, minimum: 2, exclusiveMaximum: 12}
          charges: {type: integer, not: {const: 3}}
          maker: {type: string, x-ref: gear}
          age: {type: integer}
          each: {type: integer, minimum: 2, x-derive: ward.threshold // ward.charges}
    """,
    "schemas/stunt.yaml": "x-plural: stunts\nproperties: {sides: {default: 6}}",
    "schemas/stance.yaml": "required: [mood]\nproperties: {mood: {enum: [calm, wild]}}",
    "schemas/hero.yaml": r"""
        x-plural: heroes
        x-player: true
        required: [level, gear]
        if: {properties: {role: {const: knight}}}
        not: {properties: {squire: {type: 'null'}, level: {minimum: 6}}}
        then: {properties: {level: {minimum: 2}, cost: {minimum: 4}}}
        oneOf: [{required: [motto]}, {required: [ward]}]
        properties:
          role: {enum: [knight, page], default: page}
          level: {type: integer, minimum: 1, maximum: 20}
          squire: {enum: [tom, kit, null], default: tom}
          pace: {type: number, exclusiveMinimum: 0, multipleOf: 0.1}
          motto: {type: string, pattern: '^\p{Lu}\w*$', minLength: 2, maxLength: 6}
          gear: {type: array, x-ref: gear, minItems: 1, maxItems: 3, uniqueItems: true}
          ward: {$ref: ward.yaml}
          boons: {type: array, items: {enum: [luck, wit]}, contains: {const: luck}, maxContains: 2}
          save: {anyOf: [{type: integer, minimum: 2}, {type: string, const: none}]}
          skills:
            type: object
            additionalProperties: {type: integer, minimum: 0}
            propertyNames: {pattern: '^[a-z]+$'}
            maxProperties: 2
          cost: {type: integer, x-derive: hero.level + sum(one.cost for one in hero.gear)}
          guns: {maxItems: 1, x-derive: '[one for one in hero.gear if one.use == "gun"]'}
          nerve: {type: number, x-derive: chance(2d6 <= hero.level)}
    """,
    "schemas/band.yaml": """
        x-plural: bands
        x-list:
          cards: band.members
          totals: {share: band.limit / len(band.members)}
        required: [limit]
        properties:
          limit: {type: integer, multipleOf: 5}
          members: {type: array, x-ref: hero, uniqueItems: true}
          wards: {type: array, items: {$ref: ward.yaml}, uniqueItems: true}
    """,
    "all.yaml": """
        gear:
          - {name: Sword, cost: 2, use: melee}
          - {name: Bow, cost: 3, use: gun, hands: 2}
          - {name: Sling, cost: 0, use: gun}
        heroes:
          - {name: Ann, role: knight, level: 3, motto: Élan, gear: [sword, bow], boons: [luck]}
          - {name: Bo, level: 2, pace: 0.3, ward: {threshold: 4, charges: 2}, gear: [sling]}
          - {name: Cy, level: 9, motto: Up, gear: [bow], save: 4, skills: {swim: 1}}
        bands:
          - name: Watch
            limit: 25
            members: [ann, bo]
            wards: [{threshold: 4, charges: 1, x_a: 1}]
          - {name: Stray, limit: 15, members: [cy], allow: {led: It has no knight on purpose.}}
        checks:
          - id: within_limit
            each: band
            require: sum(hero.cost for hero in band.members) <= band.limit
            message: It costs {{ sum(hero.cost for hero in band.members) }}.
          - id: led
            each: band
            severity: warning
            require: any(hero.role == "knight" for hero in band.members)
            message: "{{ band.name }} has no knight."
          - id: beatable
            each: hero
            require: chance(2d6 > hero.level) > 0
            message: "{{ hero.name }} keeps calm {{ percent(hero.nerve) }} of the time."
          - {id: paced, each: hero, require: 6 / (hero.level - 4) < 7, message: Too fast.}
          - {id: useful, each: gear, require: gear.luck > 0, message: It never works.}
          - id: carried
            each: gear
            require: any(gear in hero.gear for hero in heroes)
            message: No one has it.
          - {id: fair, each: stunt, require: 'mean(pool(3, stunt.sides)[d2]) > 2', message: Weak.}
        stunts: [{name: Leap, sides: 6}]
        rules:
          - {id: stance_of, inputs: {mood: str}, result: Stance(mood)}
          - id: startled
            inputs: {stance: Stance}
            result: stance.replace(mood="wild" if d6 > 3 else stance.mood)
          - {id: leads, inputs: {hero: Hero}, result: hero.role == "knight"}
    """,
}
APP = """
import demo

demo.Gear(cost=1, use="gun", hands=2)
demo.Gear(cost=1, use="Gun")  # type: ignore[arg-type]
demo.Gear(cost=1, use="gun", hands=3)  # type: ignore[arg-type]
demo.Hero(level=1, gear=(), boons=("luck", "wti"))  # type: ignore[arg-type]
"""
TEXTS = ["banana", "Élan", "élan", "X", "Aé", "Ab\n", "Toolongbyfar", "none"]


class Player:
    """Makes changed copies of a package's entries, and types them out one to a line."""

    def __init__(self, package, seed):
        self.package, self.rng = package, Random(seed)
        self.schemas = package._schemas.SCHEMAS
        self.lines = defaultdict(list)
        self.made = 0

    def samples(self):
        lists = self.package.checks._JUDGE.listings
        return [entry for title in lists for entry in self.schemas[title].catalogue]

    def changed(self, original):
        schema = self.schemas[type(original).__name__]
        fields = [one for one in schema.fields if not one.derive]
        if schema.plural:
            fields = [one for one in fields if one.key not in ("id", "name", "text", "image")]
        changes = {}
        picked = self.rng.sample(fields, min(len(fields), self.rng.randint(0, 3)))
        for one in [*picked, *(one for one in fields if one.key == "members")]:
            limits = schema.constraints.get("properties", {}).get(one.key, {})
            words = [word for word in limits.get("items", limits).get("enum", []) if word]
            if one.key not in ("card_size", "flavour"):
                changes[one.attribute] = self.value(one.type, vars(original)[one.attribute], words)
            is_needed = one.required and not hasattr(type(original), one.attribute)
            if (is_needed or one.nullable) and self.rng.random() < 0.2:
                changes[one.attribute] = None
        if schema.plural:
            self.made += 1
            changes |= {"id": f"mine_{self.made}", "name": f"Mine {self.made}", "image": None}
        return replace(original, **changes)

    def value(self, type_, old, words=()):
        rng = self.rng
        match type_:
            case "integer":
                return rng.choice([rng.randint(-1, 6), rng.randint(0, 6), 12, 40, "many"])
            case "number":
                return rng.choice([Fraction(7, 10), Fraction(1, 4), 0, 2])
            case "boolean":
                return not old
            case "string" | "dice":
                return rng.choice([*words, "banana"] if words else TEXTS)
            case ("anyOf", *_):
                return rng.choice([1, 2, "none", "banana"])
            case ("object", inner):
                return {key: self.value(inner, None) for key in rng.sample(["a", "b", "C"], 2)}
            case ("array", inner):
                items = [one for one in old if rng.random() < 0.7]
                for _ in range(rng.randint(0, 2)):
                    items.append(self.value(inner, rng.choice([*old, None]), words))
                return tuple(one for one in items if one is not None)
        schema = self.schemas[type_]
        if not schema.plural:
            return old and self.changed(old)
        entry = rng.choice(list(schema.catalogue))
        return self.changed(entry) if is_typed_by_players(schema) and rng.random() < 0.7 else entry

    def typed(self, value, case):
        if isinstance(value, self.package.Entry):
            schema = self.schemas[type(value).__name__]
            if value not in schema.catalogue:
                line = case, self.keys(value, case)
                self.lines[schema.plural] += [line] * (line not in self.lines[schema.plural])
            return value.id
        if is_dataclass(value) and type(value).__name__ in self.schemas:
            return self.keys(value, case)
        if isinstance(value, tuple):
            return [self.typed(one, case) for one in value]
        if isinstance(value, Mapping):
            return {key: self.typed(one, case) for key, one in value.items()}
        return float(value) if isinstance(value, Fraction) else value

    def keys(self, value, case):
        fields = self.schemas[type(value).__name__].fields
        typed = (
            (one, self.typed(vars(value)[one.attribute], case)) for one in fields if not one.derive
        )
        return {
            one.key: data for one, data in typed if one.nullable or data not in (None, one.left_out)
        }

    def write(self, file):
        """Returns the case that each line belongs to."""
        rows = []
        for plural, lines in self.lines.items():
            rows += [(None, f"{plural}:")]
            rows += [(case, f"  - {json.dumps(keys, ensure_ascii=False)}") for case, keys in lines]
        file.write_text("".join(f"{text}\n" for _, text in rows), encoding="utf-8")
        return {number: case for number, (case, _) in enumerate(rows, 1)}


def comparing_checks(game, package):
    """The checks that look through what players make, which in `check` includes the new ones."""
    lists = {one.plural for one in package._schemas.SCHEMAS.values() if one.is_players}
    return {
        check.source.id
        for check in game.program.checks
        if any(
            isinstance(one, Entries) and one.plural in lists for one in check.require.body.walk()
        )
    }


def compare(folder, package, scratch, count):
    """Returns the code and message of every problem that was found."""
    player = Player(package, seed=1)
    made = [player.changed(player.rng.choice(player.samples())) for _ in range(count)]
    in_app = Counter()
    for case, entry in enumerate(made):
        player.typed(entry, case)
        for problem in package.checks.judge(entry):
            in_app[case, problem.check, problem.message, problem.severity] += 1
    copy = shutil.copytree(folder, scratch / "with_lists", ignore=shutil.ignore_patterns("build"))
    cases = player.write(copy / "mine.yaml")

    def counted(diagnostics):
        return Counter(
            (cases[one.span.line] if is_placed else None, one.code, one.message, one.severity)
            for one in diagnostics
            if (is_placed := one.span.file.path.endswith("mine.yaml")) or '"mine_' in one.message
        )

    linked = load(folder)
    in_list = counted(pipeline.load_players_file(linked, copy / "mine.yaml").diagnostics)
    assert (in_list - in_app, in_app - in_list) == ({}, {})
    in_check = counted(pipeline.load(copy).diagnostics)
    # An author is shown the expression that has no value, once, and not each record.
    for key in [key for key in in_app if key[1] == "cannot-evaluate"]:
        in_app[None, *key[1:]] = 1
        del in_app[key]
    differing = {code for _, code, *_ in (in_check - in_app) + (in_app - in_check)}
    assert differing <= comparing_checks(linked.game, package)
    assert 0 < len({case for case, *_ in in_app} - {None}) < count
    return {(code, message) for _, code, message, _ in in_app}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = write_game(tmp_path_factory.mktemp("game"), GAME)
    build(folder, "--only", "python")
    return folder


@pytest.fixture
def game(folder):
    with imported(folder / "build" / "demo") as package:
        __import__("demo.checks")
        yield package


def test_all_three_agree_on_a_game_of_many_keywords(folder, game, tmp_path):
    found = compare(folder, game, tmp_path, 600)
    assert {code for code, _ in found} == {
        *("invalid-value", "wrong-type", "missing-key", "cannot-evaluate"),
        *("within_limit", "led", "beatable"),
    }
    said = "\n".join(message for _, message in found)
    for words in (
        *("at least 2", "at most 20", "less than 12", "more than 0", "a multiple of 0.1", "twice"),
        *('"role" cannot be', '"motto" cannot be', "characters", "items", "needs either"),
        *('needs "age"', 'of "luck"', 'the key "C"', '"each" must', '"guns" must', "by zero"),
    ):
        assert words in said


@pytest.mark.parametrize("name", GAMES)
def test_all_three_agree_on_a_shipped_games_lists(name, tmp_path):
    with package_of(CONTENT / name, tmp_path / "out", "checks") as package:
        found = compare(CONTENT / name, package, tmp_path, 40)
        for schema in package._schemas.SCHEMAS.values():
            for entry in schema.catalogue:
                assert package.checks.judge(replace(entry)) == (), entry
    assert len({code for code, _ in found}) > 2


def messages(game, entry):
    return [problem.message for problem in game.checks.judge(entry)]


def test_a_members_problem_names_the_member(game):
    knight = game.Hero(name="Di", role="banana", level=40, motto="Go", gear=())
    problems = game.checks.judge(game.Band(limit=50, members=[knight]))
    assert [(one.check, one.message, one.entry) for one in problems] == [
        ("invalid-value", '"role" cannot be "banana"', knight),
        ("invalid-value", '"level" must be at most 20, not 40', knight),
        ("invalid-value", '"gear" must have at least 1 item, not 0', knight),
    ]


def test_members_with_no_id_are_not_taken_for_one(game):
    first, second = (replace(game.HEROES["ann"], id="", name="") for _ in range(2))
    assert messages(game, game.Band(limit=50, members=(first, second))) == []
    assert messages(game, game.Band(limit=50, members=(first, first))) == [
        '"members" has "Hero" twice'
    ]


def test_only_an_entry_can_be_judged(game):
    for wrong in ({"limit": 5}, game.Ward(4, 2), None, game.Entry()):
        with pytest.raises(TypeError, match="judge takes an entry of this game"):
            game.checks.judge(wrong)


def test_an_id_in_place_of_an_entry_is_a_problem(game):
    assert messages(game, replace(game.BANDS["watch"], members=("ann",))) == [
        'each item of "members" must be of the class Hero, not "ann"'
    ]


def test_an_app_cannot_slip_its_own_gear_into_a_list(game):
    cheap = replace(game.GEAR["sword"], cost=-99)
    hero = replace(game.HEROES["ann"], gear=(cheap,), level=9)
    assert messages(game, game.Band(limit=5, members=(hero,))) == [
        'a player cannot add or change gear, such as "Sword"',
        "It costs 11.",
    ]


def test_a_changed_entry_of_the_game_has_its_odds_worked_out_anew(game):
    sword = game.GEAR["sword"]
    assert (sword.luck, replace(sword, cost=3).luck) == (Fraction(2, 3), Fraction(1, 2))
    assert messages(game, replace(sword, cost=9)) == ["It never works."]


def test_a_changed_entry_is_still_the_one_that_others_refer_to(game):
    assert messages(game, replace(game.GEAR["sword"], cost=1)) == []
    assert messages(game, replace(game.GEAR["sword"], id="axe")) == ["No one has it."]


def test_a_warning_that_the_author_allows_stays_quiet(game):
    assert messages(game, game.BANDS["stray"]) == []
    assert messages(game, replace(game.BANDS["stray"])) == ["Stray has no knight."]


def test_a_value_outside_an_enum_is_refused(game):
    with pytest.raises(ValueError, match='"use" must be "melee" or "gun", not "Gun"'):
        game.Gear(cost=1, use="Gun")
    with pytest.raises(ValueError, match='"hands" must be "1" or "2", not "3"'):
        replace(game.GEAR["bow"], hands=3)
    with pytest.raises(ValueError, match='"mood" must be'):
        game.Stance("Calm")


def test_no_rule_can_use_a_players_value_outside_an_enum(game):
    rules = __import__("demo.rules").rules
    hero = replace(game.HEROES["ann"], role="Knight")
    with pytest.raises(ValueError, match='"role" must be "knight" or "page", not "Knight"'):
        rules.leads(hero)
    assert rules.leads(replace(hero, role="knight"))


def test_the_compiler_too_refuses_a_record_outside_its_enum(tmp_path):
    files = {
        "schemas/stance.yaml": GAME["schemas/stance.yaml"],
        "r.yaml": """
            rules:
              - {id: it, inputs: {mood: str}, result: Stance(mood), examples: [it("x") == it("x")]}
        """,
    }
    (found,) = pipeline.load(write_game(tmp_path, files)).diagnostics
    assert found.message.endswith('"mood" must be "calm" or "wild", not "x"')


def test_enums_are_literals_and_judging_needs_only_the_standard_library(folder, tmp_path):
    (tmp_path / "app.py").write_text(APP)
    judging = (
        "import dataclasses, demo, demo.checks\n"
        "hero = dataclasses.replace(demo.HEROES['ann'], level=12, motto='élan')\n"
        "assert [one.check for one in demo.checks.judge(hero)] == ['invalid-value', 'beatable']\n"
        "assert not demo.checks.judge(demo.STUNTS['leap'])\n"
        "assert 'its odds need icepool' in str(*demo.checks.judge(demo.Stunt(sides=4)))"
    )
    built = folder / "build" / "demo"
    assert_typed_and_tidy(built, tmp_path / "app.py")
    command = [sys.executable, "-SB", "-c", judging]
    ran = subprocess.run(command, cwd=built / "python", capture_output=True, text=True)
    assert ran.returncode == 0, ran.stdout + ran.stderr


def test_a_derived_fields_limit_may_depend_on_a_typed_field(tmp_path):
    files = {
        "schemas/hero.yaml": """
            x-plural: heroes
            if: {properties: {knight: {const: true}}}
            then: {properties: {cost: {minimum: 4}}}
            properties: {knight: {default: false}, cost: {type: integer, x-derive: 1 + 1}}
        """,
        "all.yaml": "heroes:\n- {name: Page}\n- {name: Knight, knight: true}",
    }
    (found,) = pipeline.load(write_game(tmp_path, files)).diagnostics
    assert (found.span.line, found.message) == (3, '"cost" must be at least 4, not 2')
