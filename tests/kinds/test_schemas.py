from fractions import Fraction

import pytest

from support import faults, load, report, write_game

WARD = """
    x-short: "{threshold}/{charges}"
    required: [threshold, charges]
    properties:
      threshold: {type: integer, minimum: 2}
      charges: {type: integer}
"""


def relics(folder, field, entries, **others):
    schema = f"x-plural: relics\nproperties:\n  stat: {field}\n"
    files = {"schemas/relic.yaml": schema, "schemas/ward.yaml": WARD}
    return write_game(
        folder, {**files, "r.yaml": f"relics:\n  - name: A\n    {entries}\n", **others}
    )


def stat(folder):
    return load(folder).game.catalogues["relic"]["a"].stat


@pytest.mark.parametrize(
    ("field", "typed", "expected"),
    [
        ("{type: integer}", "+3", 3),
        ("{type: integer}", "−3", -3),
        ("{type: integer}", "3.0", 3),
        ("{type: integer, default: 4}", "", 4),
        ("{type: number, multipleOf: 0.1}", "0.3", Fraction(3, 10)),
        ("{type: number}", "1/3", Fraction(1, 3)),
        ("{type: boolean}", "Yes", True),
        ("{enum: [yes, no, maybe]}", "no", "no"),
        ("{enum: [1, 2]}", "2", 2),
        ("{type: [integer, string]}", "7", 7),
        ("{type: [integer, string]}", "X", "X"),
        ("{type: [integer, 'null']}", "null", None),
        ("{oneOf: [{type: integer}, {type: array, items: {type: integer}}]}", "[1, 2]", (1, 2)),
        ("{type: array, items: {type: integer}}", "", ()),
        ("{type: object, additionalProperties: {type: integer}}", "{a: 1}", {"a": 1}),
        ("{allOf: [{type: integer}, {minimum: 1}]}", "2", 2),
        ("{x-derive: len(relic.name) + 1}", "", 2),
        ("{x-derive: len(relic.name) + 1}", "2", 2),
    ],
)
def test_the_schema_types_the_value(tmp_path, field, typed, expected):
    assert stat(relics(tmp_path, field, f"stat: {typed}")) == expected


@pytest.mark.parametrize("typed", ["7/2", "7 / 2", "{threshold: 7, charges: 2}"])
def test_a_record_in_short_or_long_form(tmp_path, typed):
    ward = stat(relics(tmp_path, "{$ref: ward.yaml}", f"stat: {typed}"))
    assert (ward.threshold, ward.charges, str(ward)) == (7, 2, "7/2")


@pytest.mark.parametrize(
    ("field", "typed", "column", "message"),
    [
        ("{type: integer}", "two", 11, '"stat" must be a whole number, not "two"'),
        ("{type: integer, maximum: 3}", "4", 11, '"stat" must be at most 3, not 4'),
        ("{enum: [red, blue]}", "rde", 11, '"stat" cannot be "rde"'),
        ("{type: array, minItems: 2}", "[a]", 11, '"stat" must have at least 2 items, not 1'),
        ("{type: array, uniqueItems: true}", "[a, b, a]", 18, '"stat" has "a" twice'),
        ("{type: array}", "a, b", 11, '"stat" must be a list, not "a, b"'),
        (
            "{type: string, pattern: '^(a+)+$'}",
            "a" * 38 + "b",
            11,
            f'"stat" cannot be "{"a" * 38}b"',
        ),
        (
            "{x-short: '{a}d{b}', required: [a, b], properties: {a: {}, b: {}}}",
            "7",
            11,
            '"stat" must be written as {a}d{b}, not "7"',
        ),
        ("{$ref: ward.yaml}", "1/2", 11, '"threshold" must be at least 2, not 1'),
        ("{$ref: ward.yaml}", "{charges: 1}", 11, 'this ward needs "threshold"'),
        ("{type: string, format: dice}", "2d", 11, '"2d" is not dice notation'),
        ("{type: string, format: image}", "a.png", 11, 'there is no file "a.png"'),
        ("{type: integer, x-derive: 1 + 1}", "3", 11, '"stat" is 3 here, but works out as 2'),
        (
            "{allOf: [{type: integer, minimum: 5}, {minimum: 1}]}",
            "2",
            11,
            '"stat" must be at least 5, not 2',
        ),
    ],
)
def test_a_bad_value_is_one_fault(tmp_path, field, typed, column, message):
    (fault,) = faults(relics(tmp_path, field, f"stat: {typed}"))
    assert (fault["file"], fault["line"], fault["column"]) == ("r.yaml", 3, column)
    assert fault["message"] == message


def test_a_short_form_takes_any_dash(tmp_path):
    field = '{x-short: "{a}–{b}", properties: {a: {type: integer}, b: {type: integer}}}'
    assert str(stat(relics(tmp_path, field, "stat: 2-4"))) == "2–4"


def test_a_derived_value_keeps_to_its_limits(tmp_path):
    (fault,) = faults(relics(tmp_path, "{type: integer, maximum: 1, x-derive: 1 + 1}", ""))
    assert (fault["file"], fault["message"]) == ("r.yaml", '"stat" must be at most 1, not 2')


OUTSIDE = "can only refer to the game's own schemas"


@pytest.mark.parametrize(
    ("field", "code", "words"),
    [
        ("{tpye: integer}", "unknown-keyword", 'did you mean "type"?'),
        ("{type: int}", "bad-schema", 'did you mean "integer"?'),
        ("{type: string, format: markdwon}", "bad-schema", 'did you mean "markdown"?'),
        ("{type: integer, minimum: low}", "wrong-type", '"minimum" must be a number, not "low"'),
        ("integer", "wrong-type", "write {type: integer}"),
        ("{type: string, pattern: '('}", "bad-schema", "not a regular expression"),
        ("{patternProperties: {'(': {}}}", "bad-schema", "not a regular expression"),
        ("{pattern: '(?<=a|bc)d'}", "bad-schema", "must have a fixed length"),
        ("{type: integer, default: many}", "wrong-type", 'must be a whole number, not "many"'),
        ("{x-ref: relik}", "unknown-kind", 'did you mean "relic"?'),
        ("{x-ref: rule}", "bad-schema", "[[rule:id]]"),
        ("{$ref: wrad.yaml}", "unknown-schema", 'did you mean "ward"?'),
        ("{$ref: relic.yaml}", "bad-schema", "write {x-ref: relic}"),
        ("{$ref: '#/properties/stat'}", "bad-schema", "refers to itself without end"),
        ("{not: {$ref: '#/properties/stat'}}", "bad-schema", "refers to itself without end"),
        ("{items: {$ref: '#/properties/stat'}}", "bad-schema", "refers to itself without end"),
        ("{$ref: ../../secret.yaml}", "outside-game", OUTSIDE),
        ("{$ref: 'file:///secret.yaml'}", "outside-game", OUTSIDE),
        ("{type: string, description: Its weight, in stones}", "unknown-keyword", "a comma ends"),
    ],
)
def test_a_mistake_in_a_schema_is_one_fault_in_the_schema(tmp_path, field, code, words):
    (fault,) = faults(relics(tmp_path, field, "stat: 1"))
    assert (fault["file"], fault["line"], fault["code"]) == ("schemas/relic.yaml", 3, code)
    assert words in f"{fault['message']}\n{fault['hint']}"


def test_a_misspelt_key_is_not_also_missing(tmp_path):
    write_game(tmp_path, {"w.yaml": "wraiths:\n  - name: Gloom\n    rnak: 2\n"})
    assert report(tmp_path) == (
        'error[unknown-key]: a wraith has no key "rnak"\n'
        "  --> w.yaml:3:5\n"
        "   |\n"
        " 3 |     rnak: 2\n"
        "   |     ^^^^\n"
        '   = did you mean "rank"?\n'
    )


def test_extending_adds_narrows_and_drops_fields(tmp_path):
    files = {
        "schemas/spell.yaml": """
            x-extends: std:spell
            required: [level]
            properties: {level: {type: integer}, cost: {maximum: 3}, save: false}
        """,
        "s.yaml": """
            spells:
              - {name: A, level: 1, cost: 4, range: far}
              - {name: B, level: 1, save: x}
        """,
    }
    assert [(fault["line"], fault["code"]) for fault in faults(write_game(tmp_path, files))] == [
        (2, "invalid-value"),
        (3, "unknown-key"),
    ]


def test_conditions_across_fields(tmp_path):
    files = {
        "schemas/gun.yaml": """
            x-plural: guns
            properties: {heavy: {type: boolean}, crew: {type: integer}}
            if: {properties: {heavy: {const: true}}, required: [heavy]}
            then: {required: [crew]}
        """,
        "g.yaml": "guns:\n  - {name: A, heavy: no}\n  - {name: B, heavy: yes}\n",
    }
    (fault,) = faults(write_game(tmp_path, files))
    assert (fault["line"], fault["message"]) == (3, 'this gun needs "crew"')


def test_an_unused_standard_kind_reserves_nothing(tmp_path):
    files = {
        "schemas/charm.yaml": "title: Spell\nx-plural: spells\nproperties: {knots: {}}",
        "schemas/ability.yaml": "properties: {score: {type: integer}}",
        "a.yaml": """
            spells: [{name: A, knots: 1}]
            wraiths: [{name: W, rank: 2, abilities: [{name: Wail, text: Loud.}]}]
        """,
    }
    game = load(write_game(tmp_path, files)).game
    assert set(game.shapes) == {"Spell", "Ability", "Wraith", "StandardAbility"}
    assert "faction" not in game.shapes["Wraith"].by_key


def test_a_list_of_ranks_gives_a_card_each(tmp_path):
    write_game(tmp_path, {"c.yaml": "cards: [{name: Blood, suit: hearts, rank: [A, 2, K]}]"})
    cards = load(tmp_path).game.catalogues["card"]
    assert [(one.id, one.rank) for one in cards] == [
        ("blood_a", "A"),
        ("blood_2", "2"),
        ("blood_k", "K"),
    ]


def test_two_entries_with_one_id(tmp_path):
    write_game(tmp_path, {"a.yaml": "cards: [{name: Ice Axe}]", "b.yaml": "cards: [{id: ice_axe}]"})
    (fault,) = faults(tmp_path)
    assert (fault["file"], fault["code"]) == ("b.yaml", "duplicate-id")
    assert "a.yaml:1:16" in fault["message"]


@pytest.mark.parametrize(
    "files",
    [
        {"game.yaml": "id: ../up\nname: X"},
        {"d.yaml": "cards: [{name: A}]\ndecks: [{id: ../../up, cards: cards}]"},
    ],
)
def test_an_id_that_names_a_file_must_be_safe(tmp_path, files):
    assert [fault["code"] for fault in faults(write_game(tmp_path, files))] == ["bad-id"]


@pytest.mark.parametrize(
    ("field", "typed", "expected"),
    [
        ("{type: [string, 'null']}", "null", None),
        ("{type: [string, 'null']}", "'null'", "null"),
        ("{type: string, default: null}", "", None),
        ("{anyOf: [{type: string}, {type: 'null'}], default: null}", "~", None),
        ("{enum: [1, 2, null]}", "1", 1),
        ("{enum: [a, null]}", "null", None),
        ("{type: string, enum: [fire, null]}", "null", "null"),
        ("{type: [integer, 'null'], default: 3}", "null", None),
        ("{type: [integer, 'null'], default: 3}", "", 3),
        ("{default: false}", "", False),
        ("{default: 3}", "4", 4),
        (
            "{patternProperties: {^n: {type: integer}, ^s: {type: string}}}",
            "{n: 1, s: a}",
            {"n": 1, "s": "a"},
        ),
    ],
)
def test_null_and_unnamed_types(tmp_path, field, typed, expected):
    assert stat(relics(tmp_path, field, f"stat: {typed}")) == expected


@pytest.mark.parametrize(
    ("field", "message"),
    [
        (
            "{items: {type: [string, 'null']}}",
            "only a field can be null, and not an item of a list or a map",
        ),
        (
            "{properties: {a: {}}, patternProperties: {^b: {x-derive: '1'}}}",
            "only a field that is named under properties can be derived",
        ),
        ("{type: object, propertyNames: {x-ref: relic}}", "keys cannot refer to entries"),
    ],
)
def test_what_would_go_unheeded_is_refused(tmp_path, field, message):
    assert [fault["message"] for fault in faults(relics(tmp_path, field, ""))] == [message]


def test_a_short_form_with_words_and_dice(tmp_path):
    field = "{x-short: '{gun} {hits}', properties: {gun: {}, hits: {format: dice}}}"
    attack = stat(relics(tmp_path, field, "stat: Long dart gun 2d6 + 1"))
    assert (attack.gun, str(attack.hits)) == ("Long dart gun", "2d6+1")


def test_records_told_apart_by_a_word(tmp_path):
    branches = ", ".join(
        f"{{properties: {{does: {{const: {word}}}, by: {{type: integer}}}}}}"
        for word in ("harm", "heal")
    )
    field = f"{{type: object, oneOf: [{branches}]}}"
    assert stat(relics(tmp_path, field, "stat: {does: heal, by: 2}")).by == 2
    (fault,) = faults(relics(tmp_path, field, "stat: {does: heal, by: x}"))
    assert fault["message"] == '"by" must be a whole number, not "x"'


@pytest.mark.parametrize(
    ("schema", "sound", "unsound", "message"),
    [
        (
            "properties: {rank: {enum: [A, 2]}}\n"
            "if: {properties: {rank: {const: 2}}}\n"
            "then: {properties: {crew: {type: integer}}, required: [crew]}",
            "rank: 2, crew: 1",
            "rank: 2",
            'this ship needs "crew"',
        ),
        (
            "oneOf: [{$ref: hull.yaml}, {properties: {guns: {type: integer}}, required: [guns]}]",
            "crew: 1",
            "crew: 1, guns: 1",
            "this ship needs either crew or guns",
        ),
        (
            "allOf: [{$ref: hull.yaml}]\nproperties: {crew: {type: integer, maximum: 9}}",
            "crew: 1",
            "crew: 0",
            '"crew" must be at least 1, not 0',
        ),
    ],
)
def test_conditions_declare_and_narrow_fields(tmp_path, schema, sound, unsound, message):
    files = {
        "schemas/hull.yaml": "required: [crew]\nproperties: {crew: {type: integer, minimum: 1}}",
        "schemas/ship.yaml": f"x-plural: ships\n{schema}",
        "s.yaml": f"ships:\n- {{name: A, {sound}}}\n- {{name: B, {unsound}}}",
    }
    (fault,) = faults(write_game(tmp_path, files))
    assert (fault["line"], fault["message"]) == (3, message)


def test_an_inherited_expression_keeps_its_own_name_for_the_entry(tmp_path):
    files = {
        "schemas/ship.yaml": """
            x-plural: ships
            x-list: {cards: "[ship]", totals: {pay: ship.pay}}
            properties: {crew: {default: 2}, pay: {x-derive: ship.crew * 5}}
        """,
        "schemas/liner.yaml": "x-extends: ship\nx-plural: liners",
        "s.yaml": "liners: [{name: A, crew: 3}]",
    }
    assert [one.totals for one in load(write_game(tmp_path, files)).game.lists] == [
        (("Pay", "15"),)
    ]


@pytest.mark.parametrize("field", ["{tpye: integer}", "{x-ref: nothing}", "{type: integer"])
def test_a_fault_in_a_schema_hides_only_what_depends_on_it(tmp_path, field):
    files = {
        "schemas/vault.yaml": "x-plural: vaults\nproperties: {holds: {x-ref: relic}}",
        "more.yaml": """
            vaults: [{name: V, holds: a}]
            decks: [{name: D, cards: relics}]
            checks: [{id: c, each: relic, require: relic.stat > 0, message: no}]
            cards:
              - {name: A, text: "[[relic:a]] [[vault:v]] {{ len(relics) }}"}
              - {name: B, text: "[[card:missing]]"}
        """,
    }
    found = faults(relics(tmp_path, field, "stat: 1", **files))
    assert [(one["file"], one["line"]) for one in found] == [
        ("schemas/relic.yaml", 3),
        ("more.yaml", 6),
    ]


def test_a_fault_in_an_extended_standard_kind_does_not_disown_its_entries(tmp_path):
    files = {
        "schemas/spell.yaml": "x-extends: std:spell\nrequried: [cost]",
        "s.yaml": "spells: [{name: A}]",
    }
    assert [fault["code"] for fault in faults(write_game(tmp_path, files))] == ["unknown-keyword"]


def test_a_key_may_be_required_twice(tmp_path):
    field = "{properties: {a: {}}, anyOf: [{required: [a, a]}, {minProperties: 2}]}"
    assert stat(relics(tmp_path, field, "stat: {a: x}")).a == "x"


def test_a_derived_list_keeps_to_its_limits(tmp_path):
    (fault,) = faults(relics(tmp_path, "{items: {maximum: 1}, x-derive: range(3)}", ""))
    assert fault["message"] == '"stat" must be at most 1, not 2'


def test_a_default_that_holds_itself(tmp_path):
    files = {"schemas/link.yaml": "properties:\n  next: {$ref: link.yaml, default: {}}"}
    (fault,) = faults(relics(tmp_path, "{$ref: link.yaml}", "stat: {}", **files))
    assert (fault["line"], fault["message"]) == (2, "this default holds itself without end")


def test_entries_typed_in_game_yaml_are_told_where_to_go(tmp_path):
    game = write_game(tmp_path, {"game.yaml": "id: demo\nname: Demo\nspells:\n  - name: Fly\n"})
    (found,) = faults(game)
    assert (found["line"], found["message"]) == (3, 'game.yaml has no key "spells"')
    assert found["hint"].endswith("move entries to another file, such as spells.yaml")
