"""Whatever an expression says, it ends with a value or with a message."""

import json
import random
import re

import pytest

from language.programs import expression, game_of
from language.tools import compiled, refusal
from rulewright import limits
from rulewright.diagnostics import Fault
from support import faults, load, write_game

GROWING = [
    {"id": "longer", "inputs": {"x": "list[int]"}, "result": "x + x"},
    {"id": "wordier", "inputs": {"x": "str"}, "result": "x + x"},
    {"id": "doubled", "inputs": {"x": "int"}, "result": "x + x"},
    {"id": "squared", "inputs": {"x": "fraction"}, "result": "x * x"},
    {"id": "r0", "result": "1"},
    *({"id": f"r{n}", "result": " + ".join([f"r{n - 1}()"] * 5)} for n in range(1, 25)),
]


@pytest.fixture(scope="module")
def evaluator(tmp_path_factory):
    return load(write_game(tmp_path_factory.mktemp("bounds"), game_of(GROWING))).evaluator


@pytest.mark.parametrize(
    "text",
    [
        "sum(range(1000000000000))",
        "sum(1 for a in range(99999) for b in range(99999))",
        "[1] * 1000000000000",
        "join(range(900000), join(range(9000)))",
        "repeat(longer, [1], 100)",
        'repeat(wordier, "a", 100)',
        "repeat(doubled, 1, 100000000)",
        "repeat(squared, 2/3, 100)",
        "r24()",
        "roll(1000000000, 1000000000)",
        "explode(2, 1000000000)",
        "sum(pool(100000, 6)[-1:])",
        "draw(range(52), 5)[0]",
        "d10000 * d10000",
        "max(d6 for _ in range(1000000000000))",
        "(" * 900 + "1" + ")" * 900,
        "-" * 1900 + "1",
        "1" + " + 1" * 100_000,
        "9" * 5_000,
    ],
    ids=lambda text: text[:40],
)
def test_too_much_is_refused(evaluator, text):
    evaluator.renew()
    assert refusal(text, evaluator)[0].startswith("error[limit]")


def test_work_that_steps_cannot_see_is_interrupted(monkeypatch):
    monkeypatch.setattr(limits, "EVALUATION_SECONDS", 0.1)
    one_hash = f"distinct([x * {2**61 - 1} for x in range(100000)])"
    assert refusal(one_hash)[0].endswith("it is too much work")


def test_a_game_as_a_whole_is_bounded(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "GAME_STEPS", 10_000)
    examples = [f"sum(range({1000 + n})) > 0" for n in range(50)]
    rules = json.dumps({"rules": [{"id": "a", "result": "1", "examples": examples}]})
    (fault,) = faults(write_game(tmp_path, {"rules.yaml": rules}))
    assert fault["message"] == "this game's expressions are too much work in all"


STRAYS = [
    *"()[]{},.:=<>+-*/%|\"'\\#“é\0\n",
    *("for", "in", "if", "else", "not", "is", "lambda", "None", "d%", "0d0", "1.", "[]", "()"),
    *("key=", "default=", "chance", "mean", "repeat", "roll", "str", "join", "zip", "round"),
    *("tokens", "tables", "decks", 'tables["luck"]', 'decks["bag"]', "Pair", "step", ".rows"),
]


def mangled(seed):
    rng = random.Random(seed)
    text = expression(rng, rng.choice("IBLTMF"), rng.randrange(3), {})
    words = re.findall(r"\w+|.", re.sub(r"\bn\b", "2", text))
    for _ in range(rng.randrange(3)):
        at = rng.randrange(len(words) + 1)
        words[at : at + rng.randrange(3)] = [rng.choice([*STRAYS, *words])] * rng.randrange(2)
    return "".join(words)


def ends_well(text, evaluator):
    """Whether it has a value; if not, its one fault must lie within it."""
    evaluator.renew()
    try:
        found = compiled(text, evaluator)
        return found.roll(random.Random(1)).value in found.odds() or pytest.fail(text)
    except Fault as fault:
        (diagnostic,) = fault.diagnostics
        assert 0 <= diagnostic.span.start <= diagnostic.span.end <= len(text), text
        return False


def test_mangled_expressions_never_crash(evaluator):
    accepted = sum(ends_well(mangled(seed), evaluator) for seed in range(2_000))
    assert 500 < accepted < 1_500
