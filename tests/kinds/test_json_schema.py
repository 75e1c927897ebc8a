"""Values are judged as JSON Schema says, however the schema is put together."""

from fractions import Fraction

import pytest

from rulewright import limits
from support import faults, load, package_of, run, write_game


def things(folder, schema, *entries, **files):
    """Entry n is on line n + 1."""
    listed = "".join(f"- {{name: T{n}, {entry}}}\n" for n, entry in enumerate(entries, 1))
    own = {"schemas/thing.yaml": f"x-plural: things\n{schema}", "t.yaml": f"things:\n{listed}"}
    return write_game(folder, own | files)


def refused(folder):
    found = faults(folder)
    assert {fault["file"] for fault in found} <= {"t.yaml"}, found
    return sorted({fault["line"] - 1 for fault in found})


def assert_verdicts(folder, schema, good, bad):
    wanted = list(range(len(good) + 1, len(good) + len(bad) + 1))
    assert refused(things(folder, schema, *good, *bad)) == wanted


@pytest.mark.parametrize(
    ("field", "good", "bad"),
    [
        ("{exclusiveMinimum: 0}", ["0.5", "3"], ["-3", "0"]),
        ("{multipleOf: 5}", ["10"], ["7"]),
        ("{multipleOf: 0.5}", ["1.5"], ["1.2"]),
        ("{minimum: 0.5}", ["0.75"], ["0"]),
        ("{default: none, minimum: 1}", ["2", "all"], ["0"]),
        ("{maxItems: 1}", ["[a]"], ["[a, b]"]),
        ("{minProperties: 2}", ["{a: b, c: d}"], ["{a: b}"]),
        ("{contains: {minimum: 6}}", ["[1, 6]"], ["[1, 5]"]),
        ("{type: array, contains: {const: 6}}", ["[1, 6]"], ["[1, 5]"]),
        ("{items: {exclusiveMaximum: 3}}", ["[2]"], ["[3]"]),
        ("{not: {type: integer}}", ["x"], ["1"]),
        ("{if: {minimum: 10}, then: {multipleOf: 10}}", ["7", "20"], ["15"]),
        ("{if: {const: 1}, then: false}", ["2"], ["1"]),
        ("{anyOf: [{multipleOf: 2}, {multipleOf: 3}]}", ["4", "9"], ["7"]),
        ("{anyOf: [false, {type: integer}]}", ["4"], ["x"]),
        ("{type: number, allOf: [{type: integer}]}", ["2"], ["1.5"]),
        ("{type: integer, allOf: [{type: number}]}", ["2"], ["1.5"]),
        ("{allOf: [{prefixItems: [{minimum: 1}]}], items: {minimum: 4}}", ["[4]"], ["[2]"]),
        ("{allOf: [{prefixItems: [{}]}, {unevaluatedItems: false}]}", ["[]"], ["[a]"]),
        ("{type: [boolean, string], enum: [true, maybe]}", ["yes", "maybe"], ["false"]),
        ("{enum: [[1, 2], [3]]}", ["[1, 2]"], ["[2, 1]"]),
        ("{anyOf: [{type: integer, maximum: 3}, {type: 'null'}]}", ["3", "null"], ["4"]),
        ("{$defs: {a/b: {maximum: 1}}, $ref: '#/properties/x/$defs/a~1b'}", ["1"], ["2"]),
        (r"{pattern: '^\p{Lu}\p{Ll}+$'}", ["Élan", "Ярл"], ["élan"]),
        (
            r"{patternProperties: {'^\p{Lu}': {maximum: 3}}, additionalProperties: false}",
            ["{É: 3}"],
            ["{É: 4}", "{é: 1}"],
        ),
        (r"{patternProperties: {'^\w$': {}}, additionalProperties: false}", ["{e: a}"], ["{é: a}"]),
    ],
)
def test_a_field(tmp_path, field, good, bad):
    good, bad = ([f"x: {value}" for value in values] for values in (good, bad))
    assert_verdicts(tmp_path, f"properties: {{x: {field}}}", good, bad)


@pytest.mark.parametrize(
    ("schema", "good", "bad"),
    [
        (
            "required: [x]\nproperties: {x: {type: [integer, 'null']}}",
            ["x: 1", "x: null", "x: "],
            [""],
        ),
        (
            "required: [x]\nproperties: {x: {type: [array, 'null']}}",
            ["x: [a]", "x: null"],
            [""],
        ),
        (
            "properties: {x: {type: [integer, 'null']}, why: {}}\n"
            "if: {required: [x], properties: {x: {type: 'null'}}}\nthen: {required: [why]}",
            ["x: 1", "", "x: null, why: lost"],
            ["x: null"],
        ),
        (
            "properties: {x: {}, why: {}}\n"
            "if: {required: [x], properties: {x: {const: null}}}\nthen: {required: [why]}",
            ["x: a", "x: 'null'"],
            ["x: ~"],
        ),
        (
            "properties: {x: {}, y: {}}\n"
            "if: {properties: {x: {const: 2}}}\nthen: {properties: {y: {minimum: 5}}}",
            ["x: 1, y: 1", "x: 2, y: 5"],
            ["x: 2, y: 1", "x: 2, y: 1.5"],
        ),
        (
            "properties: {big: {type: boolean}}\nif: {properties: {big: {const: true}}}\n"
            "then: {properties: {crew: {minimum: 3}}}",
            ["big: no, crew: 1", "big: yes, crew: 3"],
            ["big: yes, crew: 1"],
        ),
        (
            "properties: {big: {type: boolean}}\nif: {properties: {big: {const: true}}}\n"
            "then: {properties: {crew: {}}}\nunevaluatedProperties: false",
            ["big: yes, crew: 3, text: Hm"],
            ["big: no, crew: 3"],
        ),
        (
            "oneOf:\n- {properties: {a: {}}, required: [a], additionalProperties: false}\n"
            "- {properties: {b: {}, c: {}}, required: [b], additionalProperties: false}",
            ["a: 1", "b: 1, c: 1"],
            ["a: 1, c: 1"],
        ),
        (
            "allOf: [{required: [a, b], properties: {a: {default: 1}, b: {x-derive: 1 + 1}}}]\n"
            "properties: {a: {maximum: 3}}",
            [""],
            ["a: 4"],
        ),
        (
            "properties: {x: {required: [b], properties: {a: {minimum: 1}, b: {x-derive: '2'}}}}",
            ["x: {a: 1}"],
            ["x: {a: 0}"],
        ),
        (
            "patternProperties: {^ward_: {type: integer}, _fire$: {maximum: 3}}",
            ["ward_ice: 9", "ward_fire: 3"],
            ["ward_ice: x", "ward_fire: 4", "wart_ice: 1"],
        ),
        ("additionalProperties: {type: boolean}", ["flies: yes, text: Hm"], ["swims: 3"]),
        ("properties: {a: false}\nanyOf: [{properties: {a: {}}}, {}]", [""], ["a: 1"]),
        ("additionalProperties: true", ["text: Hm"], ["txet: Hm"]),
    ],
)
def test_a_record(tmp_path, schema, good, bad):
    assert_verdicts(tmp_path, schema, good, bad)


def test_a_record_that_may_be_null_can_also_be_listed(tmp_path):
    schema = (
        "$defs: {ward: {type: [object, 'null'], properties: {a: {}}}}\nrequired: [one]\n"
        "properties: {one: {$ref: '#/$defs/ward'}, all: {items: {$ref: '#/$defs/ward'}}}"
    )
    assert_verdicts(tmp_path, schema, ["one: null, all: [{a: b}]"], ["one: null, all: [null]"])


def test_the_types_that_limits_give(tmp_path):
    schema = "properties: {a: {minimum: 1}, b: {multipleOf: 5}, c: {exclusiveMinimum: 0}}"
    (thing,) = load(things(tmp_path, schema, "a: 1, b: 5, c: 1/2")).game.catalogues["thing"]
    assert (thing.a, thing.b, thing.c) == (1, 5, Fraction(1, 2))
    assert type(thing.a) is type(thing.b) is int


def test_a_fault_in_a_value_that_may_be_null_is_named(tmp_path):
    schema = (
        "properties: {x: {anyOf: [{$ref: '#/$defs/n'}, {type: 'null'}]}}\n$defs: {n: {maximum: 3}}"
    )
    (fault,) = faults(things(tmp_path, schema, "x: 4"))
    assert fault["message"] == '"x" must be at most 3, not 4'


def test_keys_taken_by_a_pattern_reach_expressions_and_the_package(tmp_path):
    schema = (
        "patternProperties: {^ward_: {type: integer}}\n"
        "properties: {hide: {properties: {a: {}}, patternProperties: {^b: {type: boolean}}}}"
    )
    first = "text: '{{ thing.ward_fire }}', hide: {burns: yes}"
    game = things(tmp_path / "game", schema, f"{first}, ward_fire: 2", "ward_ice: 1")
    with package_of(game, tmp_path / "out") as package:
        one, two = package.THINGS
        assert (one.ward_fire, one.ward_ice, one.text, one.hide.burns) == (2, None, "2", True)
        assert (two.ward_fire, two.ward_ice) == (None, 1)


def test_a_players_file_adds_no_fields(tmp_path):
    schema = "x-list: {cards: '[thing]'}\npatternProperties: {^ward_: {type: integer}}"
    game = things(tmp_path / "game", schema, "ward_fire: 2")
    (tmp_path / "mine.yaml").write_text("things: [{name: M, ward_fire: 1, ward_ice: 1}]")
    result = run(tmp_path, "list", "mine.yaml", "--game", game)
    assert result.exit_code == 1
    assert result.output.count("error[") == 1
    assert 'no key "ward_ice"' in result.output
    assert "only the keys that the game's own entries use" in result.output


def test_patterns_make_only_so_many_fields(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "RECORD_FIELDS", 7)
    (fault,) = faults(things(tmp_path, "patternProperties: {^k: {}}", "k1: a", "k2: a"))
    assert (fault["line"], fault["code"]) == (3, "limit")


TEXTS = """
properties:
  special: {type: string}
  motto: {type: string, default: none}
  word: {type: string, enum: [fire, null]}
  words: {items: {enum: [fire, "null"]}}
  notes: {additionalProperties: {type: string}}
  cost: {format: expression}
"""


def test_null_in_a_text_field_is_no_value(tmp_path):
    game = things(
        tmp_path,
        TEXTS,
        "special: null, text: ~, image: null, motto: null, tags: null, cost: null",
        '"special": null, "text": null',
        'special: "null", text: "~", motto: Null, word: null, words: [null, fire]',
        **{"n.yaml": "things: [{name: Null}, {id: void, name: null}]"},
    )
    named, void, plain, as_json, text = load(game).game.catalogues["thing"]
    for one in (plain, as_json):
        assert (one.special, one.text, one.image, one.cost) == (None, "", None, None)
        assert (one.motto, one.tags) == ("none", ())
    assert (text.special, str(text.text), text.motto) == ("null", "~", "Null")
    assert (text.word, text.words) == ("null", ("null", "fire"))
    assert (named.name, void.name) == ("Null", "Void")


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("special: null", '"special" needs a value'),
        ("special: a, tags: [a, null]", 'each item of "tags" needs a value'),
        ("special: a, notes: {b: null}", '"b" needs a value'),
    ],
)
def test_null_where_a_value_is_needed(tmp_path, entry, message):
    (fault,) = faults(things(tmp_path, f"required: [special]{TEXTS}", entry))
    assert fault["message"] == message
    assert fault["hint"] == 'null means "nothing"; if it is text, write "null" in quotes'


def test_null_is_no_name(tmp_path):
    (fault,) = faults(write_game(tmp_path, {"c.yaml": "cards: [{name: null}]"}))
    assert fault["message"] == '"name" needs a value'
    assert 'write "null" in quotes' in fault["hint"]


def test_a_field_that_holds_an_expression_is_checked(tmp_path):
    schema = (
        "properties:\n  size: {default: 1}\n  hit: {format: expression}\n"
        "  parts: {items: {properties: {all: {items: {format: expression}}}}}"
    )
    entries = (
        "hit: 2d6 + thing.size + len(things), parts: [{all: [thing.size]}]",
        "hit: no_such_name +* 3",
        "hit: no_such_name + 3",
        "parts: [{all: [d6, thing.sise]}]",
    )
    found = faults(things(tmp_path, schema, *entries))
    assert [(fault["line"], fault["code"]) for fault in found] == [
        (3, "syntax"),
        (4, "unknown-name"),
        (5, "unknown-field"),
    ]


def test_a_standard_field_declared_again_keeps_its_own_reader(tmp_path):
    files = {
        "schemas/find.yaml": "properties: {roll: {type: string, format: expression}}",
        "t.yaml": "tables: [{name: T, roll: d6, row: find, rows: [{roll: 1+, text: a}]}]",
    }
    assert faults(write_game(tmp_path, files)) == []
