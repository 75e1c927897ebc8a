"""`@frozen` answers as a standard frozen dataclass does."""

import pickle
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import product

import pytest

from rulewright.diagnostics import SourceFile
from rulewright.frozen import frozen


def samples(decorator):
    @decorator
    class Card:
        name: str
        note: str = field(default="", compare=False)
        secret: int = field(default=0, repr=False)

    @decorator
    class Hero(Card):
        pass

    ace = Card("ace")
    changed = [replace(ace, name="two"), replace(ace, note="wild"), replace(ace, secret=1)]
    return [ace, Card("ace"), Hero("ace"), *changed, "ace"]


def answers(values):
    equal = [one == other for one, other in product(values, repeat=2)]
    return equal, len(set(values)), list(map(repr, values))


@pytest.mark.parametrize("options", [{}, {"eq": False}, {"slots": True}])
def test_it_compares_hashes_and_prints_alike(options):
    standard = samples(partial(dataclass, frozen=True, **options))
    assert answers(samples(frozen(**options))) == answers(standard)


def test_one_with_slots_reaches_a_worker_and_keeps_its_own_repr():
    file = SourceFile("cards.yaml", "cards: []")
    assert pickle.loads(pickle.dumps(file)) == file
    assert repr(file) == "SourceFile('cards.yaml')"
