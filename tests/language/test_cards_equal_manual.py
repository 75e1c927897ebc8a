"""Random effects, `x-rule` fields and `until` do what a separate reading of the manual does."""

from functools import partial
from importlib import import_module
from random import Random

import pytest

from language.card_programs import (
    by_the_manual,
    chain_by_the_manual,
    game_of,
    random_cards,
    random_chain,
)
from language.programs import brute_force
from language.tools import compiled, refusal
from support import assert_typed_and_tidy, build, imported, load, write_game

CARDS = [random_cards(seed) for seed in range(50)]
CHAINS = [random_chain(seed) for seed in range(50)]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    rules = [rule for rule, _ in CARDS] + [rule for chain in CHAINS for rule in chain[:2]]
    charms = [charm for _, own in CARDS for charm in own]
    return write_game(tmp_path_factory.mktemp("cards"), game_of(rules, charms))


@pytest.fixture(scope="module")
def built(folder):
    return build(folder, "--only", "python")


@pytest.fixture(scope="module")
def evaluator(folder):
    return load(folder).evaluator


def test_effects_apply_in_the_order_of_the_manual(built, evaluator):
    rng, compared = Random(1), 0
    with imported(built):
        game, rules, odds = map(import_module, ["demo", "demo.rules", "demo.odds"])
        for rule, charms in CARDS * 3:
            n, hands = rng.randrange(3), [rng.choices(charms, k=rng.randint(1, 2)) for _ in "ab"]
            wanted = brute_force(partial(by_the_manual, rule, n, *hands), most=300)
            if wanted is None:
                continue
            name, ids = rule["id"], [[charm["id"] for charm in hand] for hand in hands]
            held = [[game.CHARMS[id] for id in hand] for hand in ids]
            typed = ", ".join(f"[charms[id] for id in {hand}]" for hand in ids)
            assert brute_force(partial(getattr(rules, name), n, *held)) == wanted, (rule, hands)
            assert getattr(odds, name)(n, *held) == wanted, (rule, hands)
            assert compiled(f"{name}({n}, {typed})", evaluator).odds() == wanted, (rule, hands)
            compared += 1
    assert compared > 80


def test_a_repeat_ends_as_its_equations_say(built, evaluator):
    endless = 0
    with imported(built):
        rules, odds = import_module("demo.rules"), import_module("demo.odds")
        for step, rule, ends in CHAINS:
            name, wanted = rule["id"], chain_by_the_manual(step, ends)
            if wanted is None:
                assert "may never end" in refusal(f"{name}()", evaluator)[0], step
                with pytest.raises(ValueError, match="may never end"):
                    getattr(odds, name)()
                endless += 1
            else:
                assert getattr(odds, name)() == compiled(f"{name}()", evaluator).odds() == wanted
                assert getattr(rules, name)(rng=Random(1)) in wanted
    assert 2 < endless < 25


def test_the_generated_code_is_typed_and_tidy(built):
    assert_typed_and_tidy(built, allowed="comparison-overlap")
