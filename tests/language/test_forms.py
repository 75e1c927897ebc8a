"""`until`, `refuse`, fields of an `anyOf` and dice notation, in the compiler and in a package."""

import inspect
from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import pytest

from language.tools import compiled, refusal
from support import assert_typed_and_tidy, load, package_of, report, run, write_game

GAME = {
    "schemas/bow.yaml": """
        description: |
          A bow is one of:
          - short
          - long
        required: [reach, damage]
        properties: {reach: {type: integer}, damage: {type: integer}}
    """,
    "schemas/blade.yaml": """
        required: [edge, damage]
        properties: {edge: {enum: [keen, dull]}, damage: {type: integer}, real: {type: integer}}
    """,
    "schemas/hero.yaml": """
        x-plural: heroes
        required: [arm]
        properties:
          arm: {anyOf: [{$ref: bow.yaml}, {$ref: blade.yaml}, {type: integer}]}
          luck: {type: integer}
          reach: {x-derive: hero.arm.reach}
    """,
    "game_rules.yaml": """
        heroes:
          - {name: Archer, arm: {reach: 12, damage: 1}, luck: 2}
          - {name: Knight, arm: {edge: keen, damage: 3}}
          - {name: Brawler, arm: 2}
        rules:
          - {id: add, inputs: {n: int, by: {type: int, default: 1}}, result: n + by}
          - {id: climb, inputs: {n: int}, result: n + d2}
          - {id: capped, inputs: {n: int, until: int}, result: "min(n + 1, until)"}
          - id: count_to
            inputs: {goal: int}
            result: >-
              repeat(add, 0, until=lambda n: n == goal)
          - id: race
            inputs: {hero: Hero}
            let: {goal: d2 + 1}
            result: >-
              repeat(climb, 0, until=lambda n: n >= goal * hero.luck) if hero.luck else 0
          - id: shoot
            text: |
              Roll by distance:

              | distance | needs |
              | --- | --- |
              | any | 4+ |

              1. Aim.
              2. Loose.
            inputs: {hero: Hero, distance: int}
            let:
              reach: hero.arm.reach or refuse("{{ hero.name }} has zero bows")
              near: distance <= reach or refuse("{{ distance }} is past {{ reach }}")
            result: d6 >= 4
          - id: checked_elsewhere
            inputs: {hero: Hero}
            let: {unused: "shoot(hero, 11 + d2)"}
            result: 1
          - id: above
            inputs: {least: int}
            let: {face: d6}
            result: refuse("too low") if face < least else face
          - id: harm
            inputs: {hero: Hero}
            result: >-
              hero.arm.reach + 1 if hero.arm.reach is not None else
              d2 if hero.arm.edge == "keen" else hero.arm.real or 0
    """,
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return write_game(tmp_path_factory.mktemp("forms"), GAME)


@pytest.fixture(scope="module")
def evaluator(folder):
    return load(folder).evaluator


TRUE = """
repeat(add, 0, until=lambda n: n >= 5, by=2) == 6
repeat(add, 9, until=lambda n: n >= 5) == 9
repeat(add, 0, 3, until=lambda n: n >= 5) == 3
repeat(add, 0, times=9, until=lambda n: n >= 5) == 5
repeat(add, -2, until=lambda n: not n or n > 3) == 0
repeat(capped, 0, 9, until=4) == 4
[repeat(add, 0, until=lambda n: n == goal) for goal in [1, 2]] == [1, 2]
chance(repeat(climb, 0, until=lambda n: n >= 2) == 3) == 1/4
chance(race(heroes["archer"]) == 4) == 11/32
chance(shoot(heroes["archer"], 12)) == 1/2
mean(above(1)) == 7/2
chance(d6 > 0 or refuse("never")) == 1
mean(sum(refuse("never") if n else 1 for n in pool(0, 6))) == 0
[hero.reach for hero in heroes] == [12, None, None]
[hero.arm.damage for hero in heroes] == [1, 3, None]
[mean(harm(hero)) for hero in heroes] == [13, 3/2, 0]
chance(d6!=3) == chance(d6 != 3) == chance(not d6==3) == 5/6
chance(d6!==7) == 1/36
chance(d6! == 66) == chance(explode(6, 10) == 66) > 0
mean(3d6!) == 3 * mean(d6!)
mean(4d6k3) == mean(4d6dl)
chance(d% <= 35) == 35/100 and mean(2d%kh1) == mean(max(d100, d100))
chance(d66 == 16) == 1/36 and chance(d66 == 17) == 0
mean(2d4!kl1) == mean(min(d4!, d4!))
[d20kh + 1 for d20kh in [1]] == [2]
"""


@pytest.mark.parametrize("text", TRUE.strip().splitlines())
def test_it_is_true(evaluator, text):
    assert compiled(text, evaluator).value() is True


@pytest.mark.parametrize(
    ("text", "kept"),
    [("4d4kh3", [1, 2, 3]), ("4d4kl1", [0]), ("4d4dh1", [0, 1, 2]), ("4d4dl2", [2, 3])],
)
def test_kept_dice_match_every_throw(text, kept):
    throws = map(sorted, product(range(1, 5), repeat=4))
    totals = Counter(sum(faces[at] for at in kept) for faces in throws)
    assert compiled(text).odds() == {n: Fraction(ways, 256) for n, ways in totals.items()}


# The expression; then the heading, the words that are marked, and the hint.
MISTAKES = """
repeat(add, 0)
error[wrong-arguments]: repeat needs a rule, a first state, and a number of times or an until | repeat(add, 0) | write repeat(rule, state, 3), or repeat(rule, state, until=lambda state: ...)

repeat(add, 0, until=n > 3)
error[wrong-arguments]: until is a test of the state | n > 3 | write until=lambda n: ..., with a condition on n

repeat(add, 0, until=lambda n: d6 == 6)
error[needs-fixed-value]: until cannot roll dice | d6 == 6 | roll inside the repeated rule, and keep the result in the state

count_to(-1)
error[cannot-evaluate]: count_to(-1) cannot be worked out: the repeat has not met its until after 100,000 rounds | count_to(-1) | this happens inside the rule "count_to"

shoot(heroes["knight"], 1)
error[cannot-evaluate]: shoot(heroes["knight"], 1) cannot be worked out: Knight has zero bows | shoot(heroes["knight"], 1) | this happens inside the rule "shoot"

checked_elsewhere(heroes["archer"])
error[cannot-evaluate]: checked_elsewhere(heroes["archer"]) cannot be worked out: 13 is past 12 | checked_elsewhere(heroes["archer"]) | this happens inside the rule "shoot"

above(2)
error[cannot-evaluate]: above(2) cannot be worked out: too low | above(2) | this happens inside the rule "above"

refuse("no {{ herose }}")
error[unknown-name]: nothing here is called "herose" | herose | did you mean "heroes"?

heroes["archer"].arm.reach + 1
error[may-be-absent]: heroes["archer"].arm.reach may be absent | heroes["archer"].arm.reach | test it first, as in: ... if heroes["archer"].arm.reach is not None else ...

heroes["archer"].arm.raech
error[unknown-field]: heroes["archer"].arm is a Bow or a Blade or a whole number, which has no field "raech" | raech | did you mean "reach"?

heroes["archer"].arm.edge == "kean"
error[unknown-choice]: edge is never "kean" | "kean" | did you mean "keen"?

int("3+")
error[cannot-evaluate]: int("3+") cannot be worked out: the text "3+" is not a whole number | int("3+") | None

number("1/0")
error[cannot-evaluate]: number("1/0") cannot be worked out: the text "1/0" is not a number | number("1/0") | None

"ab".split("")
error[wrong-arguments]: cannot split at empty text | "" | for each letter, write list("ab")

2d6kh3
error[out-of-range]: 2d6kh3 keeps 3 dice of only 2 | 2d6kh3 | None

d6!2
error[syntax]: d6!2 is not a way to write dice | d6!2 | write 4d6kh3, 2d20kl1 or 3d6!, or use pool(), explode() or a custom die

4d6r1
error[syntax]: 4d6r1 is not a way to write dice | 4d6r1 | write 4d6kh3, 2d20kl1 or 3d6!, or use pool(), explode() or a custom die

2000d6kh3
error[limit]: 2000d6kh3 is too large to roll | 2000d6kh3 | the most is 1,000 dice of 10,000 sides
"""  # noqa: E501


@pytest.mark.parametrize("case", MISTAKES.strip().split("\n\n"), ids=lambda c: c.split("\n")[0])
def test_a_mistake_has_its_message(evaluator, case):
    text, wanted = case.split("\n")
    assert " | ".join(map(str, refusal(text, evaluator))) == wanted


def test_text_cannot_grow_without_bound():
    wide = f'"{"a" * 100}"'
    heading, _, _ = refusal(wide + f'.replace("a", {wide})' * 5)
    assert heading.endswith("it is too much work")


def test_kept_dice_are_not_a_fixed_value(tmp_path):
    write_game(tmp_path, {"terms.yaml": "terms: [{name: A, text: '{{ 4d6kh3 }}'}]"})
    assert "4d6kh3 rolls dice, but a fixed value is needed here" in report(tmp_path)


def test_the_odds_command_says_what_an_exploding_die_means(tmp_path):
    note = "d6! is explode(6, 10): the highest face adds another roll, 10 times at most."
    assert note in run(tmp_path, "odds", "2d6! >= 13").stderr
    assert not run(tmp_path, "odds", "d6!=3").stderr


def test_in_a_package(folder, tmp_path):
    with package_of(folder, tmp_path, "rules", "odds") as game:
        archer, knight, brawler = game.HEROES
        rules, odds = game.rules, game.odds
        assert rules.count_to(100_000) == 100_000
        with pytest.raises(ValueError, match="has not met its until after 100,000 rounds"):
            rules.count_to(-1)
        assert {rules.race(archer, rng=Random(n)) for n in range(50)} == {4, 5, 6, 7}
        assert odds.race(archer)[4] == Fraction(11, 32)
        with pytest.raises(ValueError, match=r"^13 is past 12$"):
            rules.shoot(archer, 13, rng=Random(1))
        with pytest.raises(ValueError, match=r"^Knight has zero bows$"):
            odds.shoot(knight, 1)
        assert len(odds.above(1)) == 6
        assert [hero.reach for hero in game.HEROES] == [12, None, None]
        assert odds.harm(brawler) == {0: 1}
        assert inspect.getdoc(game.Bow) == "A bow is one of:\n- short\n- long"
        assert inspect.getdoc(rules.shoot).endswith(
            "\n\n| distance | needs |\n| --- | --- |\n| any | 4+ |\n\n1. Aim.\n2. Loose."
        )
    assert_typed_and_tidy(tmp_path / "demo")
