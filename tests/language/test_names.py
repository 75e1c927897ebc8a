"""Whatever a game calls things, its package works, and text stays text."""

import random
from fractions import Fraction
from importlib import import_module

import pytest

from rulewright.diagnostics import Snippet
from rulewright.language.syntax.parser import free_names
from support import assert_typed_and_tidy, build, imported, write_game

GAME = {
    "schemas/clash.yaml": "title: SumResult\nproperties: {class: {type: integer}}",
    "schemas/odds.yaml": """
        title: Odds
        x-plural: totals
        properties:
          int: {type: integer, default: 2}
          twice: {x-derive: sum(odds.int).int}
    """,
    "rules.yaml": r"""
        totals: [{id: one}]
        rules:
          - id: sum
            name: 'A "sum" \'
            text: "Ends a docstring: \x22\x22\x22\n\nimport os \\N"
            inputs: {len: int}
            result:
              int: sum([len, len])
              tuple: list([len])
          - id: rng
            inputs: {rng: int, rng_: {type: int, default: 1, description: "Say \x22"}, rules: int}
            result: d2 + rng + rng_ + rules + sum(1).int
          - id: class
            inputs: {class: SumResult, Fraction: int, STEPS: {type: int, default: 0}}
            let:
              range: len(range(3))
              given_total: d2 + STEPS
              _: (class.class or 0) / Fraction
            result: range + given_total * given_total + _
          - id: 2nd_wind
            inputs: {rng: int, n2nd_wind_: {type: Odds, default: one}}
            result: rng(rng, rules=n2nd_wind_.twice) + len([1 for l in totals])
          - id: level
            result: 3
          - id: certain
            inputs: {level: int, dice_total: int, outcome: {type: bool, default: yes}}
            let:
              level: level + level()
            result: level + dice_total + (d2 if outcome else 0)
          - id: present
            result: >-
              'it\'s "{text}" \\ \n' + “”
        checks:
          - id: judge
            each: odds
            require: odds.int == 2
            message: "a \\ \"b\" '{c}' {{ odds.int }}"
          - {id: entry, require: level() == 3, message: "line\nbreak"}
    """,
}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return build(write_game(tmp_path_factory.mktemp("names"), GAME), "--only", "python")


def test_the_package_is_typed_and_tidy(built):
    assert_typed_and_tidy(built)


def test_names_keep_their_meaning(built):
    half = Fraction(1, 2)
    with imported(built) as game:
        rules, odds = import_module("demo.rules"), import_module("demo.odds")
        assert rules.sum(len=2) == rules.SumResult_(int=4, tuple=(2,))
        assert odds.rng(rng__=10, rules=100) == {114: half, 115: half}
        assert rules.rng(10, rules=100, rng=random.Random(1)) in (114, 115)
        assert odds.class_(game.SumResult(1), Fraction=2) == {4 + half: half, 7 + half: half}
        assert odds.n2nd_wind(0) == {9: half, 10: half}
        assert odds.certain(level=1, dice_total=10) == {15: half, 16: half}
        assert rules.certain(1, 10, outcome=False, rng=random.Random(1)) == 14


def test_text_stays_text(built):
    with imported(built) as game:
        rules, checks = import_module("demo.rules"), import_module("demo.checks")
        assert rules.present() == 'it\'s "{text}" \\ \n'
        assert (
            " ".join(rules.sum.__doc__.split()) == r'A "sum" \. Ends a docstring: """ import os \N'
        )
        (problem,) = checks.judge(game.Odds(int=3))
        assert problem.message == "a \\ \"b\" '{c}' 3"


def test_the_names_that_an_expression_needs_come_from_its_parsed_form():
    """They decide whether an inherited field calls its entry by the base schema's name."""

    def needs_beast(text):
        return "beast" in free_names(Snippet.whole("expression", text))

    assert needs_beast("beast.size")
    assert needs_beast("[beast for beast in beast.pack]")
    assert not needs_beast('wolf.name + " beast"')
    assert not needs_beast("wolf . beast + beast(beast=1)")
    assert not needs_beast("[beast.size for n, beast in enumerate(wolf.pack) if beast.size]")
    assert not needs_beast("max(wolf.pack, key=lambda beast: beast.size)")
