from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulewright.linking.core.table_totals import ways_to_roll
from rulewright.runtime.dice import Dice
from support import faults, load, report, write_game


def table(folder, roll, rows, more=""):
    listed = "".join(f"      - {{roll: '{row}', text: x}}\n" for row in rows)
    return write_game(
        folder,
        {"t.yaml": f"tables:\n  - name: T\n    roll: {roll}\n    {more}\n    rows:\n{listed}"},
    )


@pytest.mark.parametrize(
    ("roll", "rows", "more"),
    [
        ("2D6 + 1", ["3–4", "5 - 12", "13"], ""),
        ("d%", ["01-05", "06-95", "96-00"], ""),
        ("d66", ["11-16", "21-36", "41-66"], ""),
        ("d4*10", ["10", "20", "30 to 40"], ""),
        ("d6-3", ["-2--1", "0", "1+"], ""),
        ("d6", ["1 or less", "2-7", "8+"], "modifier: {min: -2, max: 2}"),
        ("d6", ["2-11", "12+"], "modifier: {min: 1}"),
        ("", ["1-4", "5", "6+"], ""),
    ],
)
def test_a_sound_table_has_no_faults(tmp_path, roll, rows, more):
    assert faults(table(tmp_path, roll, rows, more)) == []


@pytest.mark.parametrize(
    ("roll", "rows", "more", "line", "message"),
    [
        ("2d6", ["2-4", "6-12"], "", 7, '"T" has no row for 5'),
        ("d66", ["11-25", "32-66"], "", 7, '"T" has no row for 26, 31'),
        ("d6", ["1-6"], "modifier: {min: 0, max: 2}", 6, '"T" has no row for 7–8'),
        ("d6", ["1-20"], "modifier: {min: 0}", 6, '"T" has no row for 21+'),
        ("d6", ["1-4", "3-6"], "", 7, "3–4 is also in the row on line 6"),
        ("2d6", ["1", "2-12"], "", 6, "2d6 never gives 1, so this row cannot come up"),
        ("d6", ["6-1"], "", 6, '"6-1" runs backwards'),
        ("", ["1", "3"], "", 7, '"T" has no row for 2'),
    ],
)
def test_an_unsound_table_is_one_fault(tmp_path, roll, rows, more, line, message):
    (fault,) = faults(table(tmp_path, roll, rows, more))
    assert (fault["line"], fault["message"]) == (line, message)


def test_plain_rows_take_the_totals_in_order(tmp_path):
    rows = ", ".join(f"r{number}" for number in range(36))
    write_game(tmp_path, {"t.yaml": f"tables: [{{name: T, roll: d66, rows: [{rows}]}}]"})
    game = load(tmp_path).game
    (read,) = game.catalogues["table"]
    assert [read.lookup(total).text for total in (11, 16, 21, 66)] == ["r0", "r5", "r6", "r35"]
    assert set(game.row_chances[read]) == {Fraction(1, 36)}


def test_allow_silences_a_warning_and_must_be_needed(tmp_path):
    allow = "allow: {unreachable-row: kept for the story}"
    assert faults(table(tmp_path, "2d6", ["1", "2-12"], allow)) == []
    assert report(table(tmp_path, "2d6", ["2-12"], allow)) == (
        'warning[unused-allow]: there is no "unreachable-row" warning here to allow\n'
        "  --> t.yaml:4:13\n"
        "   |\n"
        " 4 |     allow: {unreachable-row: kept for the story}\n"
        "   |             ^^^^^^^^^^^^^^^\n"
        "   = take it out\n"
    )


@pytest.mark.parametrize(
    ("rows", "codes"),
    [
        ("{roll: 1-5, then: [b]}, {roll: 6, text: Stop}", []),
        ("{roll: 1-3, then: [a, a]}, {roll: 4-6, text: Stop}", []),
        ("{roll: 1-6, then: [b]}", ["endless-loop"]),
        ("{roll: 1-6, then: [b]}, {roll: 7, text: Stop}", ["endless-loop", "unreachable-row"]),
        ("{roll: 1-5, then: [a, a]}, {roll: 6, text: Stop}", ["endless-loop"]),
    ],
)
def test_loops_must_be_able_to_end(tmp_path, rows, codes):
    text = f"""
        tables:
          - {{name: A, roll: d6, rows: [{rows}]}}
          - {{name: B, roll: d2, rows: [{{roll: 1-2, then: [a]}}]}}
    """
    assert [fault["code"] for fault in faults(write_game(tmp_path, {"t.yaml": text}))] == codes


def test_a_chart_with_a_short_row(tmp_path):
    write_game(
        tmp_path, {"c.yaml": "charts:\n  - name: C\n    columns: [a, b]\n    rows:\n      x: [1]\n"}
    )
    (fault,) = faults(tmp_path)
    assert (fault["line"], fault["code"]) == (5, "uneven-chart")


TERM = st.tuples(st.sampled_from("+-"), st.integers(1, 2), st.integers(1, 4), st.integers(1, 5))


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(TERM, min_size=1, max_size=2), st.integers(0, 9))
def test_totals_agree_with_listing_every_throw(terms, bonus):
    dice = Dice(
        f"{bonus}" + "".join(f" {sign} {n}D{sides}*{times}" for sign, n, sides, times in terms)
    )
    faces = [
        [int(f"{sign}{face * times}") for face in range(1, sides + 1)]
        for sign, count, sides, times in terms
        for _ in range(count)
    ]
    ways = Counter(bonus + sum(throw) for throw in product(*faces))
    assert ways_to_roll(dice) == ways
    assert (dice.lowest, dice.highest) == (min(ways), max(ways))
    assert dice.roll(Random(1)) in ways
    assert Dice(str(dice)) == dice


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text("0126dD%+-*x ", max_size=8))
def test_any_notation_is_refused_or_reads_back_the_same(text):
    try:
        dice = Dice(text)
    except ValueError:
        return
    assert dice.lowest <= dice.highest
    assert Dice(str(dice)) == dice
