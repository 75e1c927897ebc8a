"""Each way to call each built-in gives one value in the compiler, the package and its odds."""

import re
from random import Random

import pytest

from language.programs import game_of
from language.tools import compiled, refusal
from rulewright.language import show
from rulewright.language.typing.built_ins import FUNCTIONS
from support import assert_typed_and_tidy, load, package_of, write_game

# `xs` is [3, 1, 2, 1] and `none` is an empty list, and neither is known until a die is rolled.
CALLS = """
max(xs, key=lambda x: -x, default=0) | 1
max(none, key=lambda x: -x, default=0) | 0
min(none, default=d1, key=lambda x: -x) | 1
min(xs, key=lambda x: xs[x], default=1/2) | 3
max(none, key=lambda x: xs[x], default=1/2) | 1/2
max([x > 1 for x in xs], key=lambda x: x, default=5) | 1
max(none, key=lambda x: -x, default="nothing") | nothing
max([t for t in tokens if t.worth in xs], key=lambda t: t.worth, default=None) | B
max([t for t in tokens if t.worth in none], key=lambda t: t.worth, default=None) | —
max(decks["bag"], key=lambda t: (t.worth, t.name)) | B
min(tokens["b"], tokens["a"], key=lambda t: t.worth) | A
max(1, 5/2, -3, key=lambda x: abs(x)) | -3
max(items=xs, key=lambda x: x % 3) | 2
[max(xs), min(xs), max(none, default=7), min(1, 2, 0), max(1, 1.5)] | 3, 1, 7, 0, 3/2
[max("a", "b"), min(["b", "a"]), max(zip(xs, ["p", "q"]))[1]] | b, a, p
[sorted(xs), sorted(xs, reverse=True)] | (1, 1, 2, 3), (3, 2, 1, 1)
sorted(xs, reverse=False) | 1, 1, 2, 3
sorted(xs, key=lambda x: x % 2, reverse=True) | 3, 1, 1, 2
[sum(xs), sum(none), sum(x > 1 for x in xs), sum(x / 2 for x in xs), sum((1, 2))] | 7, 0, 2, 7/2, 3
[any(xs), all(xs), any(none), all(none), bool(none)] | yes, yes, no, yes, no
[2 in (1, 2), 2 not in xs] | yes, no
[any([d1 > 1, d1 > 1, d1]), all([d1, d1, d1 - 1])] | yes, no
[len(xs), len("abc"), len(tokens), len(decks["bag"]), len(list(range(4)))] | 4, 3, 2, 3, 4
[range(2), range(1, 3), range(5, 0, -2)] | (0, 1), (1, 2), (5, 3, 1)
[enumerate(xs)[1], enumerate(xs, 1)[1], enumerate(xs, start=5)[1]] | (1, 1), (2, 1), (6, 1)
[a + b + c for a, b, c in zip(xs, reversed(xs), range(3))] | 4, 4, 5
[distinct(xs), xs[1:], xs[:-2]] | (3, 1, 2), (1, 2, 1), (3, 1)
[xs[::2], xs[::-1]] | (3, 2), (1, 2, 1, 3)
[xs.count(1), xs.index(2), sorted(xs).index(2), range(5).count(3), xs[-1]] | 2, 2, 2, 1, 1
[abs(-2), abs(-1/2), floor(7/2), ceil(-7/2)] | 2, 1/2, 3, -3
[-ceil(xs[0] / 2), 2 * -(-xs[0] + 1), -(-(xs[0] - 1)) * 2] | -2, 4, 4
[int(-7/2), round(-5/2), int(True)] | -3, -3, 1
[round(2/3, 2), round(2/3, places=1), round(2, 1), round(5/2, 0)] | 0.67, 0.7, 2.0, 3
[percent(1/3), percent(1/3, 1), percent(1/3, places=2), percent(1)] | 33%, 33.3%, 33.33%, 100%
[plural(1, "model"), plural(0, "model"), plural(2, "die", "dice")] | 1 model, 0 models, 2 dice
[sqrt(25), sqrt(9/4), round(sqrt(2), 3), floor(sqrt(99))] | 5, 3/2, 1.414, 9
[join(xs), join(xs, "+"), join(xs, last="&")] | 3, 1, 2, 1, 3+1+2+1, 3, 1, 2&1
join(xs, "+", "&") + join(none, separator="+") | 3+1+2&1
[str(3), str(1/2), str(tokens["a"])] | 3, 1/2, A
["Ab".lower(), "Ab".upper(), "ab".capitalize()] | ab, AB, Ab
["ab".startswith("a"), "ab".endswith("a"), "b" in "ab"] | yes, no, yes
["a, b".split(", "), " a  b ".split(), "".split(",")] | (a, b), (a, b), ()
["a,b".split(separator=",")[xs[1]], " a ".strip() + "b", "aba".replace("a", "cc")] | b, ab, ccbcc
[c.upper() for c in "ab"] + list(str(xs[0] * 4)) | A, B, 1, 2
[c * n for n, c in enumerate(int(c) for c in "12")] + [len(zip("ab", xs))] | 0, 2, 2
["ab" in list("ab"), "12".isdigit(), "²".isdigit(), "".isdigit()] | no, yes, no, no
[int(" +3 "), int("−2"), int(str(xs[0]))] | 3, -2, 3
[number("1.5"), number("-1/3"), number(".5") * 2, number(4)] | 1.5, -1/3, 1, 4
[4d1kh3, 4d1kl1, 4d1dh1, 4d1dl3, 2D1KH, d1kl] | 3, 1, 3, 1, 1, 1
[d% > 0, d66 > 10, d6! > 0, 2d2!kh1 > 0, 2d2! > 1, d1!=3] | yes, yes, yes, yes, yes, yes
xs[0] if xs else refuse("never") | 3
[roll(2, 1), roll(count=2, sides=1), roll(2, sides=1), roll(0, 6), roll("2d1+1")] | 2, 2, 2, 0, 3
[pool(2, 1), pool(count=1, sides=1)] | (1, 1), (1)
[explode(1, 2), explode(sides=1, depth=0)] | 3, 1
[roll(tables["luck"], 1).text, roll(table=tables["luck"], modifier=1).text] | y, y
[lookup(tables["luck"], 1).text, lookup(table=tables["luck"], total=2).text] | x, y
[draw([4, 4], 2), draw(items=[4], count=1), draw(xs, 0)] | (4, 4), (4), ()
[repeat(step, 4, 2), repeat(step, 4, 2, 1), repeat(rule=step, state=4, times=2, by=1)] | 4, 4, 4
repeat(step, 4, until=lambda n: n > len(xs) - 1) | 4
"""
CASES = [line.split(" | ") for line in CALLS.strip().splitlines()]
STEPS = {"xs": "[3, d1, 2, 1]", "none": "[x for x in xs if x > 5]"}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    rules = [{"id": f"r{n}", "let": STEPS, "result": text} for n, (text, _) in enumerate(CASES)]
    return write_game(tmp_path_factory.mktemp("functions"), game_of(rules))


def test_every_function_that_a_rule_may_call_is_here():
    assert set(FUNCTIONS) - set(re.findall(r"(\w+)\(", CALLS)) == {"chance", "mean"}


def test_each_call_has_its_value_everywhere(folder, tmp_path):
    evaluator = load(folder).evaluator
    with package_of(folder, tmp_path, "rules", "odds", "_runtime.wording") as game:
        for n, (text, wanted) in enumerate(CASES):
            call = compiled(f"r{n}()", evaluator)
            rng = {"rng": Random(1)} if call.rolls else {}
            live = [*call.odds(), call.roll(Random(1)).value]
            shipped = [*getattr(game.odds, f"r{n}")(), getattr(game.rules, f"r{n}")(**rng)]
            shown = [*map(show, live), *map(game._runtime.wording.show, shipped)]
            assert shown == [wanted] * 4, text
    assert_typed_and_tidy(tmp_path / "demo", allowed="comparison-overlap")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("max(1, 2, key=lambda x: x, default=0)", "a default is only for one list"),
        ("sorted([1], key=lambda x: x, default=0)", 'sorted takes no "default"'),
        ("min([1], key=lambda x: x, reverse=True)", 'min takes no "reverse"'),
        ("sorted([1], [2], key=lambda x: x)", "sorted takes only items"),
        ("roll(sides=6)", "roll also needs count"),
    ],
)
def test_a_call_that_means_nothing_is_refused(text, message):
    assert refusal(text)[0] == f"error[wrong-arguments]: {message}"
