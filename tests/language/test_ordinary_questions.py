"""The odds of the questions in `questions/` are exact, and each refusal's advice works."""

import re
import shutil
from collections import Counter
from fractions import Fraction
from functools import cache
from importlib import import_module
from math import comb
from pathlib import Path

import icepool
import pytest

from language.tools import compiled, refusal
from rulewright import limits
from support import REPOSITORY, assert_typed_and_tidy, build, imported, load, run, write_game

NEIGHBOURS = """
    rules:
      - id: sixes_wound
        inputs: {guns: int}
        let:
          faces: pool(roll(2 * guns, 6), 6)
          hits: sum(face >= 3 for face in faces)
          sixes: faces.count(6)
          wounds: sixes + sum(d6 >= 4 for _ in range(hits - sixes))
          damage: sum(d3 for _ in range(wounds))
        result: {hits: hits, wounds: wounds, damage: damage}
      - id: handfuls_with_effects
        inputs: {guns: int, words: "list[Keyword]"}
        moments: {volleying: words}
        let:
          faces: pool(roll(2 * guns, 6), 6)
          hits: sum(face >= 3 for face in faces)
          unsaved: sum(rerolling_ones() >= 4 and d6 < 5 for _ in range(hits))
        result: roll(unsaved, 3)
      - id: regenerate
        inputs: {fight: Fight, size: int}
        let:
          after: both_strike(fight)
        result: Fight(min(size, after.red + (d6 == 6)), min(size, after.blue + (d6 == 6)))
      - {id: drift, inputs: {at: int}, result: at + d3 - 2}
      - {id: drift_by_a_wall, inputs: {at: int}, result: "max(-10, drift(at))"}
      - id: handful
        inputs: {size: {type: int, minimum: 1, maximum: 5}}
        result: "[d6 for _ in range(size)]"
      - id: checked
        inputs: {dice: int}
        result:
          total: sum(d6 for _ in range(dice))
          size: dice if dice < 5 else refuse("too many dice")
    keywords:
      - name: Aimed
        effects: [{when: volleying, set: {faces: "[d6 if one == 1 else one for one in faces]"}}]
      - name: Bursting
        effects: [{when: volleying, add: {hits: faces.count(6)}}]
      - name: Lucky
        effects: [{when: volleying, add: {hits: 1}}]
"""
REROLLED = icepool.d6.reroll([1], depth=1)
HITS = REROLLED.map(lambda face: (face >= 3) + (face == 6))
UNSAVED = (REROLLED >= 4) * (icepool.d6 < 5)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = write_game(tmp_path_factory.mktemp("odds") / "game", {"more.yaml": NEIGHBOURS})
    shutil.copytree(Path(__file__).with_name("questions"), folder, dirs_exist_ok=True)
    return write_game(folder, {})


@pytest.fixture(scope="module")
def evaluator(folder):
    return load(folder).evaluator


@pytest.fixture
def odds(evaluator):
    evaluator.renew()
    return lambda text: compiled(text, evaluator).odds()


def chances(die):
    return {outcome: Fraction(ways, die.denominator()) for outcome, ways in die.items() if ways}


def test_the_damage_of_twenty_guns(odds):
    found = odds("shot_by_shot(20)")
    assert found == odds("by_handfuls(20)")
    # The mean of x ** damage for twenty guns is the twentieth power of that for one.
    gun = chances((2 @ icepool.d6) @ (HITS @ (UNSAVED * icepool.d3)))
    for x in (1, -3):
        wanted = sum(chance * x**damage for damage, chance in gun.items()) ** 20
        assert sum(chance * x**damage for damage, chance in found.items()) == wanted


def test_effects_on_a_handful_of_dice(odds):
    words = '[keywords["aimed"], keywords["bursting"]]'
    assert odds(f"handfuls_with_effects(20, {words})") == odds("shot_by_shot(20)")
    # One more hit is for the whole handful, and not for each die.
    hits = (2 @ icepool.d6) @ (icepool.d6 >= 3) + 1
    wanted = chances(hits @ (UNSAVED * icepool.d3))
    assert odds('handfuls_with_effects(1, [keywords["lucky"]])') == wanted


def test_damage_carried_from_model_to_model(odds):
    unsaved = 20 @ ((2 @ icepool.d6) @ (HITS @ UNSAVED).simplify()).simplify()
    most = unsaved.max_outcome()
    states, ways = Counter({(0, 3): 1}), Counter()
    for count in range(most + 1):
        scale, after = unsaved.quantity(count) * 3 ** (most - count), Counter()
        for (slain, left), weight in states.items():
            ways[slain] += weight * scale
            for harm in (1, 2, 3):
                after[(slain, left - harm) if harm < left else (min(30, slain + 1), 3)] += weight
        states = after
    wanted = {slain: Fraction(weight, ways.total()) for slain, weight in ways.items()}
    for rule in ("allocated_last", "gun_by_gun", "with_effects"):
        assert odds(f"{rule}(20, 30, 3)") == wanted, rule


def test_the_best_five_of_ten_exploding_dice(odds):
    wanted = chances(icepool.d10.explode(depth=2).highest(10, 5))
    for text in ("keep_in_one_line()", "keep_from_a_pool(10, 5)", "keep_by_rules()"):
        assert odds(text) == wanted, text


def test_the_suits_in_a_hand(odds):
    def hands_with_all_of(suits):
        return sum((-1) ** n * comb(suits, n) * comb(15 * (suits - n), 7) for n in range(suits))

    wanted = {n: Fraction(comb(4, n) * hands_with_all_of(n), comb(60, 7)) for n in range(1, 5)}
    for text in ("suits_in_one_line()", "suits_one_by_one()", "suits_by_rules()"):
        assert odds(text) == wanted, text


TROOPER = icepool.Die({0: 7, 1: 2})


@cache
def kills(attacks, each=TROOPER):
    return chances(attacks @ each).items()


def reds_left(start, next_round):
    """For a fight in which no one recovers. A round that changes nothing is left out."""

    @cache
    def ending(red, blue):
        if red == 0 or blue == 0:
            return {red: 1}
        after, found = Counter(), Counter()
        for reds, blues, chance in next_round(red, blue):
            after[max(0, red - reds), max(0, blue - blues)] += chance
        changes = 1 - after.pop((red, blue))
        for state, chance in after.items():
            for left, share in ending(*state).items():
                found[left] += chance * share / changes
        return found

    return ending(start, start)


def at_once(each):
    return lambda red, blue: (
        (reds, blues, p * q) for reds, p in kills(blue) for blues, q in kills(red, each)
    )


def red_first(attacks, wounds):
    def strikes(left):
        return kills(attacks * -(-max(0, left) // wounds))

    return lambda red, blue: (
        (reds, blues, p * q) for blues, p in strikes(red) for reds, q in strikes(blue - blues)
    )


def test_a_fight_to_the_end(odds):
    gunner = (HITS @ UNSAVED).simplify()
    assert odds("fight_at_once(10)") == reds_left(10, at_once(TROOPER))
    assert odds("fight_with_effects(10)") == reds_left(10, at_once(gunner))
    assert odds("fight_in_turns(10)") == reds_left(10, red_first(1, 1))
    assert odds("fight_with_wounds(4, 2, 2)") == reds_left(8, red_first(2, 2))


def test_a_fight_whose_states_come_back(odds):
    """The chance of winning is the same before a round as it is, on average, after it."""

    def wins(start):
        fight = f"repeat(regenerate, {start}, size=6, until=lambda f: not (f.red and f.blue))"
        return odds(f"{fight}.red > 0")[True]

    assert wins("Fight(6, 5)") == wins("regenerate(Fight(6, 5), 6)") > Fraction(1, 2)
    assert odds("repeat(drift, 3, until=lambda at: at in (0, 200))")[200] == Fraction(3, 200)


def test_one_field_needs_only_its_own_steps(odds):
    shot = icepool.d6.map(lambda face: 1 if face == 6 else (icepool.d2 - 1) * (face >= 3))
    assert odds("sixes_wound(20).wounds") == chances(20 @ ((2 @ icepool.d6) @ shot).simplify())


def test_dice_of_different_kinds_are_kept_by_rank(odds):
    dice = icepool.Pool([*[icepool.d6] * 5, *[icepool.d8] * 4, icepool.d20, 3])
    found = odds("sum(sorted(pool(5, 6) + pool(4, 8) + [d20, 3])[2:-3])")
    assert found == chances(dice[2:-3].sum())


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("sum(handful(d6))", "handful: size must be from 1 to 5, not 6"),
        ("checked(5).total", "too many dice"),
        ("sum(d6 for _ in pool(d3 - 2, 6))", "cannot roll -1 dice"),
        ("sum(sorted([d6 for _ in pool(d3 - 2, 6)])[1:])", "cannot roll -1 dice"),
    ],
)
def test_a_shortcut_still_fails_where_a_roll_would(evaluator, text, reason):
    assert refusal(text, evaluator)[0].endswith(reason)


FIGHT = "repeat(both_strike, Fight(3, 3), {}until=lambda f: {}).red"
ADVICE = [
    (
        FIGHT.format("", "f.red == 0"),
        'may never end: from the state "red 1, blue 0, ',
        "make `until` hold in that state too, or give the repeat a number of rounds to stop at",
        [FIGHT.format("", "f.red == 0 or f.blue == 0"), FIGHT.format("20, ", "f.red == 0")],
    ),
    (
        "repeat(drift, 0, until=lambda at: at > 10)",
        "states or more leads to too many outcomes",
        "use min() or max() to keep each of its numbers within a small range",
        ["repeat(drift_by_a_wall, 0, until=lambda at: at > 10)"],
    ),
    (
        "draw(range(60), 7)[0] // 15",
        "a draw of 7 from 60 leads to too many outcomes",
        "draw fewer, or draw from just what matters of each card",
        ["draw(range(60), 2)[0] // 15", "draw([card // 15 for card in range(60)], 7)[0]"],
    ),
    (
        "[d20 for _ in range(8)]",
        "d20, 8 times over, leads to too many outcomes",
        "use fewer dice, or sum or count them in place of keeping every one",
        ["[d20 for _ in range(2)]", "sum(d20 for _ in range(8))"],
    ),
]


@pytest.mark.parametrize(("text", "reason", "advice", "changes"), ADVICE)
def test_a_refusal_suggests_a_change_that_works(
    evaluator, odds, monkeypatch, text, reason, advice, changes
):
    monkeypatch.setattr(limits, "EVALUATION_STEPS", 2_000_000)
    heading, _, hint = refusal(text, evaluator)
    assert reason in heading
    assert advice in hint
    for change in changes:
        assert sum(odds(change).values()) == 1


def test_a_package_has_the_same_answers(folder, odds):
    built = build(folder, "--only", "python")
    assert_typed_and_tidy(built)
    with imported(built):
        package = import_module("demo.odds")
        for name, *inputs in [
            *(("by_handfuls", 20), ("with_effects", 20, 30, 3), ("fight_with_effects", 10)),
            *(("keep_by_rules",), ("suits_by_rules",)),
        ]:
            assert getattr(package, name)(*inputs) == odds(f"{name}({str(inputs)[1:-1]})")


def test_a_chance_may_be_longer_than_python_usually_prints(tmp_path):
    test = "all(d100 > 1 for _ in range(2500))"
    works = {"x-derive": f"chance({test})"}
    files = {
        "schemas/feat.yaml": f"x-plural: feats\nproperties: {{works: {works}}}",
        "feats.yaml": "feats: [{name: Long Shot}]",
    }
    folder = write_game(tmp_path, files)
    assert run(folder, "odds", test, "--format", "json").exit_code == 0
    with imported(build(folder, "--only", "python,data")):
        assert import_module("demo").FEATS["long_shot"].works == Fraction(99, 100) ** 2500


def test_the_manual_is_true(tmp_path):
    page = (REPOSITORY / "docs/odds.md").read_text()
    files = dict(re.findall(r"```yaml\n# (\S+)\n(.*?)```", page, re.DOTALL))
    evaluator = load(write_game(tmp_path, files)).evaluator
    lines = "".join(re.findall(r"```python\n(.*?)```", page, re.DOTALL)).splitlines()
    assert len(lines) > 5
    assert [line for line in lines if compiled(line, evaluator).value() is not True] == []
