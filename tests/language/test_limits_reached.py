"""Rules right at the stated limits give values, odds and a package; one more is refused."""

import json
import subprocess
import sys
from fractions import Fraction
from functools import partial
from math import comb
from random import Random

import pytest

from language.programs import brute_force, game_of, random_rule
from language.tools import compiled, refusal
from rulewright import limits
from rulewright.language.odds import staging, writer
from support import assert_typed_and_tidy, build, faults, imported, load, write_game

DEPTH, STEPS, WORDS = limits.EXPRESSION_DEPTH, limits.RULE_STEPS, limits.EXPRESSION_WORDS
HALF = Fraction(1, 2)
COIN = {1: HALF, 2: HALF}


def nested(form, times, inside="d2"):
    for _ in range(times):
        inside = form.replace("$", inside)
    return inside


def coins(count):
    return {count + heads: Fraction(comb(count, heads), 2**count) for heads in range(count + 1)}


def chain(form, first="d2", count=STEPS):
    """`$` is the step before, and `@` the one before that."""
    steps = {"s0": first}
    for n in range(1, count):
        steps[f"s{n}"] = form.replace("$", f"s{n - 1}").replace("@", f"s{max(n - 2, 0)}")
    return {"let": steps, "result": f"s{count - 1}"}


# A form, and the levels that it takes. Each gives back the 1 or 2 that is put in at `$`.
NESTS = {
    "calls": ("abs($)", 1),
    "rules": ("same($)", 1),
    "signs": ("0 + ($)", 1),
    "rolled_signs": ("d1 * ($)", 1),
    "branches": ("0 if d1 > 1 else $", 1, DEPTH - 1),
    "ors": ("roll(0, 6) or ($)", 1, DEPTH - 1),
    "records": ("Pair($, 0).low", 2),
    "indexes": ("[$][0]", 2),
    "fractions": ("floor(($) / 1)", 2),
    "loops": ("sum($ for _ in [1])", 2, DEPTH // 2 - 1),
    "pools": ("max($ for _ in pool(d1, 1))", 2, DEPTH // 2 - 1),
    "sources": ("sum(x * d1 for x in [$])", 3),
    "keys": ("max([$], key=lambda x: x, default=0)", 2),
}
CASES = {
    **{
        name: ({"result": nested(form, *(times or [DEPTH // levels]))}, COIN)
        for name, (form, levels, *times) in NESTS.items()
    },
    "lists": ({"result": f"sum({nested('sorted(reversed($))', DEPTH // 2 - 1, '[d2]')})"}, COIN),
    "filters": ({"result": f"sum({nested('[x for x in $]', DEPTH - 2, '[d2]')})"}, COIN),
    "comparisons": ({"result": " <= ".join(["d1"] * DEPTH) + " < d2"}, {False: HALF, True: HALF}),
    "terms": ({"result": "+".join(["d2"] * 46)}, coins(46)),
    "words": ({"result": "d2" + " + 3 - 1 - 2" * ((WORDS - 1) // 6)}, COIN),
    "rolled_words": ({"result": "d2" + " - d1 + d1" * DEPTH}, COIN),
    "ands": ({"result": " and ".join(["d1"] * 2 * DEPTH + ["d2"])}, COIN),
    "summed_list": ({"result": f"sum([{', '.join(['d2'] * 46)}])"}, coins(46)),
    "highest": ({"result": f"max({'d2, ' * 45}d2)"}, {1: HALF**46, 2: 1 - HALF**46}),
    "steps": (chain("$ + d2"), coins(STEPS)),
    "steps_read_twice": (chain("$ + d2 if $ else 0"), coins(STEPS)),
    "steps_read_by_two": (chain("$ + d2 + 0 * @", count=30), coins(30)),
    "plain_steps": (chain("$ / 1", first="2") | {"result": f"d2 + int(s{STEPS - 1}) - 2"}, COIN),
    "deep_steps": (chain(nested("abs($)", DEPTH, "$"), count=20), COIN),
    "separate_steps": (chain("d2") | {"result": "+".join(chain("")["let"])}, coins(STEPS)),
    "steps_in_a_branch": (
        chain("d1", "d2", 40)
        | {"result": f"0 if d1 > 1 else {'*'.join(chain('', count=40)['let'])}"},
        COIN,
    ),
    "pool_in_a_long_rule": (
        {
            "let": {"faces": "pool(40, 2)", **chain("$ * d1", "d1", STEPS - 1)["let"]},
            "result": f"faces.count(1) + 2 * faces.count(2) * s{STEPS - 2}",
        },
        coins(40),
    ),
    "link_0": ({"result": "d2"}, COIN),
    **{
        f"link_{n}": ({"result": nested("abs($)", DEPTH - 1, f"link_{n - 1}()")}, COIN)
        for n in range(1, limits.RULE_DEPTH)
    },
}
# The longest chain comes first, so that it is checked from its top.
RULES = [
    {"id": "same", "inputs": {"x": "int"}, "result": "x"},
    *({"id": name, **rule} for name, (rule, _) in reversed(CASES.items())),
]
SHOWN = [name for name in CASES if not name.startswith("link_")] + [RULES[1]["id"]]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return write_game(tmp_path_factory.mktemp("limits"), game_of(RULES))


@pytest.fixture(scope="module")
def evaluator(folder):
    return load(folder).evaluator


@pytest.mark.parametrize("name", SHOWN)
def test_the_compiler_works_it_out(evaluator, name):
    evaluator.renew()
    call, wanted = compiled(f"{name}()", evaluator), CASES[name][1]
    assert call.odds() == wanted
    assert call.roll(Random(1)).value in wanted


def test_the_package_works_it_out_in_a_program_of_its_own(folder):
    program = f"""
import random
from demo import odds, rules
for name in {SHOWN}:
    chances = getattr(odds, name)()
    assert getattr(rules, name)(rng=random.Random(1)) in chances
    print(chances)
"""
    python = build(folder, "--only", "python") / "python"
    ran = subprocess.run(
        [sys.executable, "-c", program], cwd=python, capture_output=True, text=True, timeout=120
    )
    assert ran.stdout.splitlines() == [repr(CASES[name][1]) for name in SHOWN], ran.stderr[-2000:]


@pytest.mark.parametrize("form", ["abs($)", "($)", "-$", "0 if false else $"])
def test_one_level_more_is_refused(form):
    assert compiled(nested(form, DEPTH)).odds() == COIN
    heading, _, hint = refusal(nested(form, DEPTH + 1))
    assert heading == "error[limit]: this expression has too many parts inside one another"
    assert hint.startswith(f"the most is {DEPTH} levels")


def test_one_step_or_one_rule_more_is_refused(tmp_path):
    links = [{"id": f"r{n}", "result": f"r{n + 1}()"} for n in range(limits.RULE_DEPTH)]
    links.append({"id": f"r{limits.RULE_DEPTH}", "result": "1"})
    rules = json.dumps({"rules": [{"id": "a", **chain("$", count=STEPS + 1)}, *links]}, indent=1)
    assert [one["message"] for one in faults(write_game(tmp_path, {"rules.yaml": rules}))] == [
        f"a rule may have {STEPS} inputs and as many steps at most",
        f"rules may call one another {limits.RULE_DEPTH} deep at most",
    ]


def test_a_long_run_has_the_value_that_python_gives_it():
    rng = Random(1)
    for signs in (["+", "-"], ["*"], ["+", "-", "*", "//"], ["and"], ["or"], ["and", "or"]):
        for length in (61, 62, 75, 300):
            lowest = int("*" in signs)
            text = "7" + "".join(
                f" {rng.choice(signs)} {rng.randint(lowest, 9)}" for _ in range(length)
            )
            assert compiled(text).value() == eval(text), text


def test_stages_and_deep_parts_keep_the_odds_of_any_rule(tmp_path, monkeypatch):
    """With tiny bounds, small random rules are cut up as long ones are."""
    monkeypatch.setattr(staging, "_DEEPEST", 0)
    monkeypatch.setattr(staging, "_DEEPEST_MOVED", 2)
    monkeypatch.setattr(writer, "_DEEPEST_CODE", 2)
    rules = [rule for rule in map(random_rule, range(1000, 1200)) if len(rule["let"]) > 1]
    folder = write_game(tmp_path, game_of(rules))
    evaluator, compared = load(folder).evaluator, 0
    with imported(built := build(folder, "--only", "python")):
        from demo import odds
        from demo import rules as rolling

        for name in (rule["id"] for rule in rules):
            live = compiled(f"{name}(2)", evaluator)
            if live.rolls and (wanted := brute_force(partial(getattr(rolling, name), 2), 300)):
                assert getattr(odds, name)(2) == wanted, name
                assert repr(live.odds()) == repr(getattr(odds, name)(2)), name
                assert live.roll(Random(1)).value in live.odds(), name
                compared += 1
    assert compared > 50
    assert_typed_and_tidy(built, allowed="comparison-overlap")
