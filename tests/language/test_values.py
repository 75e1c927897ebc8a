"""What expressions come to, and the odds of large ones."""

from fractions import Fraction
from math import comb

import icepool
import pytest

from language.programs import game_of
from language.tools import compiled
from rulewright.language import show
from support import load, write_game


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("0.1 + 0.2 == 3/10", "yes"),
        ("7 / 2 * 2 − 3 × 2", "1"),
        ("“a” + ‘b’ + 'c'", "abc"),
        ("true + true", "2"),
        ("max(True, 0)", "1"),
        ("[round(-5/2), int(-5/2), floor(-5/2), -5 // 2]", "-3, -2, -3, -3"),
        ("round(2/3, 3)", "0.667"),
        ("[percent(0), percent(1), percent(999/1000)]", "0%, 100%, >99%"),
        ("percent(1/100000, 2)", "<0.01%"),
        ("[x or 5 for x in [None, 0, 2]]", "5, 5, 2"),
        ("[x for x in [None, 1, 3] if not (x is None or x < 2)]", "3"),
        ("[x is not None and x > 1 for x in [None, 2]]", "no, yes"),
        ('enumerate(["a", "b"], 1)', "(1, a), (2, b)"),
        ("sorted([3, 1, 2], key=lambda n: n % 3, reverse=True)", "2, 1, 3"),
        ('"; ".join([0] * 2)', "0; 0"),
        ("[mean(roll(n, 6)) for n in range(3)]", "0, 7/2, 7"),
        ("chance(chance(d6 > 3) > d2 - 1)", "1/2"),
        ("min([], default=None)", "—"),
    ],
)
def test_a_value(text, shown):
    assert show(compiled(text).value()) == shown


def test_a_rounded_number_is_formatted_alike_on_every_python():
    number = compiled("round(23/50, 2)").value()
    assert f"{number}|{number:>6}|{number:.1f}" == "0.46|  0.46|0.5"


def odds_of(die):
    return {outcome: Fraction(weight, die.denominator()) for outcome, weight in die.items()}


def binomial(trials, chance):
    return {
        n: comb(trials, n) * chance**n * (1 - chance) ** (trials - n) for n in range(trials + 1)
    }


def test_forty_tests_against_a_target():
    assert compiled("sum(3d10 >= 17 for _ in range(40))").odds() == binomial(40, Fraction(1, 2))


def test_ten_dice_rerolling_ones():
    wanted = odds_of(10 @ icepool.d6.reroll([1], depth=1))
    assert compiled("sum(d6 if face == 1 else face for face in pool(10, 6))").odds() == wanted


def test_keeping_the_best_of_thirty():
    wanted = odds_of(icepool.d20.highest(30, 3))
    assert compiled("sum(sorted(pool(30, 20), reverse=True)[:3])").odds() == wanted


@pytest.fixture(scope="module")
def evaluator(tmp_path_factory):
    rules = [
        {
            "id": "attacks",
            "let": {
                "hits": "sum(d6 >= 3 for _ in range(60))",
                "wounds": "sum(d6 >= 4 for _ in range(hits))",
            },
            "result": "sum(d6 < 5 for _ in range(wounds))",
        },
        {
            "id": "joint",
            "let": {"faces": "pool(10, 6)"},
            "result": {
                "total": "sum(faces)",
                "high": "sum(face >= 5 for face in faces)",
                "alike": "max(faces.count(face) for face in faces)",
            },
        },
        {
            "id": "opening",
            "let": {"hand": "draw(range(60), 7)"},
            "result": {"lands": "sum(card < 24 for card in hand)", "lucky": "59 in hand"},
        },
        {"id": "lands", "inputs": {"hand": "list[int]"}, "result": "sum(n < 24 for n in hand)"},
    ]
    return load(write_game(tmp_path_factory.mktemp("large"), game_of(rules))).evaluator


def test_sixty_attacks_in_three_stages(evaluator):
    assert compiled("attacks()", evaluator).odds() == binomial(60, Fraction(2, 9))


def test_the_joint_result_of_ten_dice(evaluator):
    assert compiled("joint().total", evaluator).odds() == odds_of(10 @ icepool.d6)
    assert compiled("joint().high", evaluator).odds() == binomial(10, Fraction(1, 3))
    assert compiled("chance(joint().alike == 10)", evaluator).value() == Fraction(1, 6**9)


@pytest.mark.parametrize("text", ["opening().lands", "lands(draw(range(60), 7))"])
def test_a_count_over_seven_cards_from_sixty(evaluator, text):
    wanted = {n: Fraction(comb(24, n) * comb(36, 7 - n), comb(60, 7)) for n in range(8)}
    assert compiled(text, evaluator).odds() == wanted
