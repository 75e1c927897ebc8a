"""Where `effects` and `x-rule` fields may stand, and what is said when they are wrong."""

import pytest

from support import faults, package_of, write_game

RULE = """
    rules:
      - id: hit
        inputs: {things: "list[Ability]", row: Omen}
        moments: {hitting: "things + [row]"}
        let: {bonus: 0}
        result: bonus
    """


def test_rows_and_records_have_effects_and_a_games_own_field_wins(tmp_path):
    files = {
        "schemas/omen.yaml": "x-extends: std:row\nproperties: {effects: {$ref: std:effects}}",
        "schemas/perk.yaml": "x-extends: std:ability\nproperties: {level: {type: integer}}",
        "schemas/feat.yaml": "x-extends: std:ability\nproperties: {effects: {maxLength: 9}}",
        "schemas/hero.yaml": """
            x-plural: heroes
            properties:
              gifts: {type: object, additionalProperties: {$ref: std:ability}}
              feat: {$ref: feat.yaml}
              knack: {allOf: [{properties: {effects: {type: string}}}, {$ref: std:ability}]}
            """,
        "schemas/keyword.yaml": "x-extends: std:keyword\nproperties: {takes: false}",
        "keywords.yaml": "keywords: [{name: Keen}]",
        "rules.yaml": RULE,
        "things.yaml": """
            heroes:
              - name: Ada
                feat: {name: F, text: F, effects: words}
                knack: {name: K, text: K, effects: words}
                gifts:
                  first: {name: G, text: G, effects: [{when: hitting, add: {bonus: 1}}]}
            tables:
              - name: Omens
                row: omen
                rows:
                  - {text: Crow, effects: [{when: hitting, add: {bonus: 10}}]}
            """,
    }
    with package_of(write_game(tmp_path, files), tmp_path / "out", "rules") as game:
        ada = game.HEROES["ada"]
        assert game.rules.hit((ada.gifts["first"],), game.TABLES["omens"].rows[0]) == 11
        assert ada.feat.effects == ada.knack.effects == "words"
        assert game.Perk("P", "P", 1, 2).level == 2


@pytest.mark.parametrize(
    ("field", "value", "message"),
    [
        ("effects: {$ref: std:effects}", "effects: [{when: a}]", "this effect needs one of"),
        (
            "effects: {$ref: std:effects}",
            "effects: [{when: a, reroll: b, set: {b: 1}}]",
            'an effect cannot have both "reroll" and "set"',
        ),
        ("effects: {$ref: std:effects}", "effects: [{add: {b: 1}}]", 'this effect needs "when"'),
        ("does: {$ref: std:effects}", "", 'effects go in a field of their own, called "effects"'),
        ("f: {x-rule: {inputs: {a: int}}}", "", 'x-rule needs "result"'),
        ("f: {x-rule: {input: {}, result: int}}", "", 'x-rule has no "input"'),
        ("f: {type: integer, x-rule: {result: int}}", "", "an x-rule field has no type"),
        ("f: {items: {x-rule: {result: int}}}", "", "only a field that is named under properties"),
        ("f: {x-rule: {result: int}}", "f: [1]", '"f" must be an expression'),
    ],
)
def test_a_fault(tmp_path, field, value, message):
    files = {
        "schemas/thing.yaml": f"x-plural: things\nproperties:\n  {field}",
        "things.yaml": f"things:\n  - name: A\n    {value}",
    }
    (found,) = faults(write_game(tmp_path, files))
    assert message in found["message"]
