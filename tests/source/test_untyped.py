"""Cells, labels and faces reach rules and apps as what the book prints."""

import importlib
import json
from fractions import Fraction

import pypdfium2
import pytest

from support import build, faults, imported, load, write_game


def chart(cells, more=""):
    columns = ", ".join("abcd"[: cells.count(",") + 1])
    return f"charts:\n  - {{name: C, columns: [{columns}], rows: {{x: [{cells}]}}, {more}}}\n"


def test_stats_are_text_in_the_data_the_package_and_rules(tmp_path):
    content = """
        charts:
          - name: Stats
            read_as: text
            columns: [6/2, 3/1]
            rows: {007: [3/10, 6/2]}
        rules:
          - id: stats
            result: charts["stats"]["007", "3/1"]
        """
    built = build(write_game(tmp_path, {"c.yaml": content}), "--only", "python", "--only", "data")
    (data,) = json.loads((built / "data.json").read_text())["charts"]
    assert (data["rows"], data["columns"]) == (["007"], ["6/2", "3/1"])
    assert data["cells"] == [["3/10", "6/2"]]
    with imported(built) as game:
        assert game.CHARTS["stats"]["007", "6/2"] == "3/10"
        assert importlib.import_module("demo.rules").stats() == "6/2"


@pytest.mark.parametrize(
    ("cells", "more", "values"),
    [
        ("3/10, 6/2", "", ("3/10", "6/2")),
        ("1/1, 1/2", "", ("1/1", "1/2")),
        ("007, 12", "", ("007", "12")),
        ("1e3, 2e4", "", ("1e3", "2e4")),
        ("+1, -2, 00, 01", "", (1, -2, 0, 1)),
        ("1.50, 2", "", (Fraction(3, 2), 2)),
        ("1/2, 1/4", "", (Fraction(1, 2), Fraction(1, 4))),
        ("1/2, 1, 3/2", "", (Fraction(1, 2), 1, Fraction(3, 2))),
        ("3/10, 6/2", "read_as: numbers", (Fraction(3, 10), 3)),
        ("+1, 1.50, 1/2", "read_as: text", ("+1", "1.50", "1/2")),
    ],
)
def test_what_cells_are(tmp_path, cells, more, values):
    (read,) = load(write_game(tmp_path, {"c.yaml": chart(cells, more)})).game.catalogues["chart"]
    assert read.cells == (values,)


@pytest.mark.parametrize("cells", ["3/10, 7/2", "1/2, 2/3", "5, 3/10", "5/36, 6/36"])
def test_what_could_be_either_is_reported_with_the_fix(tmp_path, cells):
    (fault,) = faults(write_game(tmp_path, {"c.yaml": chart(cells)}))
    assert fault["code"] == "ambiguous-value"
    assert "read_as: numbers" in fault["hint"]


def test_a_word_among_declared_numbers(tmp_path):
    (fault,) = faults(write_game(tmp_path, {"c.yaml": chart("1, none", "read_as: numbers")}))
    assert fault["message"].endswith('must be a number, not "none"')


def test_rules_multiply_by_halves_and_look_text_up_by_number(tmp_path):
    content = """
        charts:
          - {name: Resist, columns: [fire, ice], rows: {troll: [2, 1/2]}}
          - {name: Bonus, read_as: text, columns: [a], rows: {1: [+1], 2: [+3]}}
        rules:
          - id: harm
            result: 10 * charts["resist"]["troll", "ice"]
            examples:
              - harm() == 5
              - charts["bonus"][2, "a"] == "+3"
        """
    assert faults(write_game(tmp_path, {"c.yaml": content})) == []


def test_a_dies_faces_are_read_as_cells_are(tmp_path):
    content = """
        custom_dice:
          - {name: Token, faces: [2/2, 1/1]}
          - {name: Fudge, faces: [-1, 0, +1], read_as: text}
          - {name: Tens, faces: [00, 10]}
        """
    dice = load(write_game(tmp_path, {"c.yaml": content})).game.catalogues["custom_die"]
    assert [die.faces for die in dice] == [("2/2", "1/1"), ("-1", "0", "+1"), (0, 10)]


@pytest.mark.parametrize(
    "result",
    [
        '10 * charts["c"]["x", "a"]',
        'charts["c"]["x", "a"] + charts["c"]["x", "b"]',
        'charts["c"]["x", "a"] < charts["c"]["x", "b"]',
        'max(charts["c"].cells[0])',
        '[str(one["x", "a"]) for one in charts]',
        'roll(custom_dice["d"]) + roll(custom_dice["d"])',
        'sorted(custom_dice["d"].faces)',
    ],
)
def test_a_rule_cannot_read_what_is_only_guessed_to_be_text(tmp_path, result):
    def content(more):
        die = f"custom_dice: [{{name: D, faces: [3/1, 2/4], {more}}}]\n"
        return {"c.yaml": f"{chart('3/1, 2/4', more)}{die}rules: [{{id: pay, result: '{result}'}}]"}

    (fault,) = faults(write_game(tmp_path / "guessed", content("")))
    assert (fault["code"], fault["line"]) == ("ambiguous-value", 2 if "charts" in result else 3)
    assert fault["message"].startswith("3/1 could be") and "read_as: numbers" in fault["hint"]
    assert faults(write_game(tmp_path / "chosen", content("read_as: numbers"))) == []


def test_guessed_labels_are_reported_too_and_in_prose(tmp_path):
    content = """
        charts: [{name: C, columns: [007, 010], rows: {x: [1, 2]}}]
        cards: [{name: A, text: '{{ max(charts["c"].columns) }}'}]
        """
    (fault,) = faults(write_game(tmp_path, {"c.yaml": content}))
    assert fault["message"].startswith("007 could be")


def test_stats_that_are_only_printed_need_no_choice(tmp_path):
    content = """
        charts:
          - {name: Stats, columns: [a], rows: {x: [6/2]}}
          - {name: Harm, columns: [a], rows: {x: [2]}}
        rules: [{id: harm, result: 'charts["harm"]["x", "a"] + len(charts["stats"].name)'}]
        chapters:
          - {name: All, entries: charts, text: "![[chart:stats]]"}
          - {name: One, entries: '[charts["stats"]]'}
        """
    assert faults(write_game(tmp_path, {"c.yaml": content})) == []


def test_the_book_prints_a_dies_numbers_as_typed_and_rules_add_them(tmp_path):
    content = """
        custom_dice: [{name: Odd, faces: [00, 01, +2]}]
        rules:
          - id: next
            result: roll(custom_dice["odd"]) + custom_dice["odd"].faces[1]
            examples: ['str(custom_dice["odd"].faces[2]) == "2"']
        chapters:
          - {name: Dice, entries: custom_dice, text: "Mean {{ mean(next()) }}."}
        """
    built = build(write_game(tmp_path, {"c.yaml": content}))
    with pypdfium2.PdfDocument(built / "rulebook.pdf") as book:
        text = " ".join(page.get_textpage().get_text_range() for page in book)
    assert "00, 01, +2" in text
    assert "Mean 2." in text
    assert json.loads((built / "data.json").read_text())["custom_dice"][0]["faces"] == [0, 1, 2]
    with imported(built) as game:
        assert game.CUSTOM_DICE["odd"].faces == (0, 1, 2)
