"""`odds` equals the result of running `rules` over every sequence of dice."""

from functools import partial
from importlib import import_module

import pytest

from language.programs import brute_force, game_of, random_rule, random_volley
from language.tools import compiled
from support import assert_typed_and_tidy, build, imported, load, write_game

WRITTEN = {
    "fresh": ({}, "d6 - d6"),
    "shared": ({"x": "d6"}, "x - x"),
    "both_branches": ({"x": "d6"}, "x + d2 if x > 3 else x - d2"),
    "called_twice": ({}, "step(0) - step(0)"),
    "one_argument": ({}, "split(d3).half"),
    "rolled_count": ({}, "roll(d3, 4)"),
    "rolled_pool": ({"faces": "pool(d3, 3)"}, "sum(faces[-2:]) + len(faces)"),
    "untaken_branch": ({"x": "d3 - 1"}, "6 // x if x else 0"),
    "short_circuit": ({"x": "d3 - 1"}, "x > 0 and 6 // x > d6"),
    "settled_any": ({}, "any(d2 >= 1 / x for x in [1, 0])"),
    "guarded_tally": ({"f": "pool(2, 3)"}, "sum(2 // (x - 1) for x in f) if min(f) > 1 else 0"),
    "tallies": ({"f": "pool(4, 3)"}, {"top": "max(f)", "ones": "f.count(1)", "all": "sum(f)"}),
    "hand": ({"h": 'draw(decks["bag"], 2)'}, {"a": "worth(h)", "b": "any(t.bonus for t in h)"}),
    "order_drawn": ({"h": "draw([1, 2, 3, 3], 3)"}, "h[0] > h[1]"),
    "matches": ({"h": "draw([1, 1, 2, 3, 3], 3)"}, "max(h.count(x) for x in h)"),
    "rerolled": ({"f": "[d3 if x == 1 else x for x in pool(3, 3)]"}, "sum(f) * f.count(3)"),
    "dealt_twice": ({}, "above(draw([1, 2, 3, 4], above(pool(1, 3), 1 + 1) - 1), 0 + 1)"),
    "rolled_extra": ({}, "repeat(step, 0, 3, by=d3)"),
    "rolled_rounds": ({}, "repeat(step, d2, d3, until=lambda x: x == 3)"),
    "plain_rounds": ({}, "repeat(worthier, d2, d3)"),
    "sixes_apart": ({"f": "pool(d3, 2)"}, "f.count(2) + roll(len(f) - f.count(2), 2)"),
    "ones_cancel": ({"f": "pool(d3, 2)"}, "sum(d2 for _ in range(f.count(2) - f.count(1)))"),
    "fewer_than_none": ({"x": "d4 - 2"}, "x + sum(d2 for _ in range(x))"),
    "ends_dropped": ({"f": "[d3, d4, d2 + d2]"}, "sum(f) - min(f) - max(f)"),
    "never_kept": ({}, "sum(6 // (x - 1) for x in sorted([d3, d2 + 1])[1:])"),
    "drawn_pairs": ({}, "sum(1 for a, b in draw(zip([0, 1, 2], [0, 0, 0]), 2) if a)"),
    "card_in_a_pair": ({}, "sum((t, Pair(1, 2))[1].low + t.worth for t in draw(tokens, 1))"),
    "only_counted": ({"f": "[d2 for _ in range(2)]"}, "len(f) + len(f)"),
    "alike_cards": ({"h": 'draw(decks["bag"], 3)'}, "h[0].worth - h[2].worth"),
}
RULES = [
    *({"id": id, "let": let, "result": result} for id, (let, result) in WRITTEN.items()),
    *map(random_rule, range(300)),
    *map(random_volley, range(150)),
]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return write_game(tmp_path_factory.mktemp("programs"), game_of(RULES))


@pytest.fixture(scope="module")
def built(folder):
    return build(folder, "--only", "python")


def spelt(odds):
    """So that True is not 1, and the compiler's classes compare with the package's."""
    return {repr(outcome): chance for outcome, chance in odds.items()}


def test_the_package_and_the_compiler_agree_with_brute_force(folder, built):
    evaluator = load(folder).evaluator
    compared = []
    with imported(built):
        rules, odds = import_module("demo.rules"), import_module("demo.odds")
        for rule in RULES:
            name = rule["id"]
            for inputs in [(0,), (2,)] if "inputs" in rule else [()]:
                live = compiled(f"{name}({''.join(map(str, inputs))})", evaluator)
                run = partial(getattr(rules, name), *inputs)
                wanted = brute_force(run, most=600) if live.rolls else {run(): 1}
                if wanted is not None:
                    assert spelt(getattr(odds, name)(*inputs)) == spelt(wanted), rule
                    assert spelt(live.odds()) == spelt(wanted), rule
                    compared.append(name)
    assert set(WRITTEN) <= set(compared)
    assert len(compared) > 700


def test_the_generated_code_is_typed_and_tidy(built):
    # Random programs compare constants such as 2 == 0, which no game does.
    assert_typed_and_tidy(built, allowed="comparison-overlap")
