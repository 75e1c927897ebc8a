"""The odds of a record by field, in `rulewright odds` and in figures."""

import json

import pytest

from support import faults, load, run, write_game

GAME = {
    "schemas/spot.yaml": "required: [x, y]\nproperties: {x: {type: integer}, y: {type: integer}}",
    "rules.yaml": """
        rules:
          - id: hop
            inputs: {sides: int}
            let: {far: "roll(1, sides)"}
            result: {to: "Spot(5 - far, 0)", tires: far > 1, luck: "roll(1, sides)"}
    """,
}


@pytest.fixture
def game(tmp_path):
    return write_game(tmp_path, GAME)


def test_each_field_has_its_own_table(game):
    printed = run(game, "odds", "hop(3)", "--field", "to", "--field", "tires").stdout
    assert [line.rstrip(" █") for line in printed.splitlines()] == [
        "to.x  exact  chance  at least",
        "   2    1/3  33.33%   100.00%",
        "   3    1/3  33.33%    66.67%",
        "   4    1/3  33.33%    33.33%",
        "",
        "mean 3",
        "",
        "tires  exact  chance",
        "no       1/3  33.33%",
        "yes      2/3  66.67%",
        "",
        "to.y is always 0",
    ]


def test_text_is_by_field_only_where_the_whole_is_unreadable(game):
    assert run(game, "odds", "hop(2)").stdout.startswith("outcome ")
    many = run(game, "odds", "hop(7)")
    assert many.stdout == run(game, "odds", "hop(7)", "--by-field").stdout
    assert "--whole lists all 49 combinations" in many.stderr
    assert len(run(game, "odds", "hop(7)", "--whole").stdout.splitlines()) == 50
    assert len(json.loads(run(game, "odds", "hop(7)", "--format", "json").stdout)["outcomes"]) == 49


def test_fields_are_answered_where_the_whole_is_too_much_work(game):
    result = dict.fromkeys("abc", "sum(d100 for _ in range(4))")
    write_game(game, {"more.yaml": json.dumps({"rules": [{"id": "volley", "result": result}]})})
    assert "error[limit]" in run(game, "odds", "volley", "--whole").stderr
    assert run(game, "odds", "volley").stdout.count("mean 202") == 3


def test_fields_as_json(game):
    found = json.loads(run(game, "odds", "hop(3)", "--by-field", "--format", "json").stdout)
    assert list(found["fields"]) == ["to.x", "to.y", "tires", "luck"]
    assert found["fields"]["tires"]["outcomes"] == [
        {"value": False, "probability": "1/3"},
        {"value": True, "probability": "2/3"},
    ]


def test_a_field_that_is_not_there(game):
    assert 'did you mean "tires"?' in run(game, "odds", "hop(2)", "--field", "tire").stderr
    assert "which has no fields" in run(game, "odds", "d6", "--by-field").stderr


def test_an_expression_that_starts_with_a_minus_is_no_option(game):
    assert run(game, "odds", "-hop(1).luck").stdout.endswith("mean -1\n")
    assert run(game, "odds", "-h").stdout.startswith("Usage:")


def test_a_figure_by_field(game):
    figures = """
        figures:
          - {name: One, odds: hop(4), fields: [tires, to.x]}
          - {name: Each, for: {n: "[1, 2]"}, odds: hop(n), fields: [tires]}
    """
    linked = load(write_game(game, {"figures.yaml": figures}))
    one, each = (linked.game.grids[figure] for figure in linked.game.catalogues["figure"])
    assert (one.corner, one.rows, one.texts) == ("Tires", ("no", "yes"), (("25%",), ("75%",)))
    assert [(more.corner, more.rows) for more in one.following] == [("To x", ("1", "2", "3", "4"))]
    assert (each.across, each.texts) == ("Tires", (("100%", "—"), ("50%", "50%")))
    write_game(game, {"figures.yaml": figures.replace("to.x", "to.z")})
    assert [(found["line"], found["code"]) for found in faults(game)] == [(2, "unknown-field")]
