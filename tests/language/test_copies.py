"""One roll is not silently taken for many, nor a deck's copies copied again."""

import json
from collections import Counter
from fractions import Fraction

import pytest

from language.programs import game_of
from language.tools import compiled, refusal
from support import faults, load, write_game


@pytest.fixture(scope="module")
def evaluator(tmp_path_factory):
    rules = [
        {"id": "named", "let": {"x": "d6"}, "result": "sum([x] * 10)"},
        {"id": "each", "inputs": {"dice": "list[dice]"}, "result": "sum(roll(d) for d in dice)"},
    ]
    return load(write_game(tmp_path_factory.mktemp("copies"), game_of(rules))).evaluator


def test_a_repeated_roll_is_given_the_form_for_ten_dice():
    assert refusal("sum([d6 >= 4] * 10)") == (
        "error[repeated-roll]: [d6 >= 4] is rolled only once here, and that one result is repeated",
        "[d6 >= 4]",
        "to roll each time, write [d6 >= 4 for _ in range(10)];"
        " to repeat one roll, name it under a rule's let",
    )


@pytest.mark.parametrize(
    "text",
    [
        "2 * [d2]",
        "[d2] * d2",
        "[1, d2] * 2",
        "[[d2]] * 2",
        "[[d2] * 2]",
        "[step(0)] * 2",
        "[Pair(d2, 1)] * 2",
        "([0] + [d2]) * 2",
        "([d2] if True else []) * 2",
        "[d2] * True * 2",
        "[d2 for _ in range(2)] * 2",
        "[x > 1 for x in pool(2, 2)] * 2",
        "pool(2, 2) * 2",
        "sorted(pool(2, 2))[1:] * 2",
        'draw(decks["bag"], 1) * 2',
        '[roll(tables["luck"])] * 2',
    ],
)
def test_any_list_of_rolls_is_refused_with_a_form_that_works(evaluator, text):
    heading, _, hint = refusal(text, evaluator)
    assert heading.startswith("error[repeated-roll]")
    assert len(compiled(hint.partition("write ")[2].partition(";")[0], evaluator).odds()) > 1


@pytest.mark.parametrize(
    ("text", "mean"),
    [
        ("named()", 35),
        ("sum(sum([x] * 2) for x in [d6])", 7),
        ("sum([1] * d6 * 2)", 7),
        ("sum([1 for _ in range(d6)] * 2)", 7),
        ("sum(([1] if d2 == 1 else [2]) * 2)", 3),
        ("sum([2d6] * (1 < 2) + [2d6] * 1)", 14),
        ("sum([mean(d6)] * 2)", 7),
        ("each([d6] * 2)", 7),
    ],
)
def test_other_lists_repeat(evaluator, text, mean):
    assert compiled(f"mean({text})", evaluator).value() == Fraction(mean)


def decks_of(folder, expressions):
    packs = [{"id": f"p{n}", "cards": text} for n, text in enumerate(expressions)]
    files = {
        "schemas/pack.yaml": "x-plural: packs\nx-extends: std:deck\n",
        "schemas/box.yaml": """
            x-plural: boxes
            properties:
              deck: {type: string, x-ref: deck}
              extras: {type: array, items: {type: string, x-ref: card}}
              inside: {x-derive: "box.deck.cards if box.deck else []"}
        """,
        "things.yaml": """
            cards: [{id: ace, count: 3}, {id: king}]
            decks: [{id: base, cards: cards}]
            boxes: [{id: tin, deck: base, extras: [ace]}]
            rules:
              - {id: pile, let: {all: 'decks["base"]'}, result: all.cards}
              - {id: kept, inputs: {held: "list[Card]"}, result: "[c for c in held if c.count]"}
        """,
        "packs.yaml": json.dumps({"packs": packs}, indent=1),
    }
    return write_game(folder, files)


ACES = {
    "[c for d in decks for c in d.cards]": 3,
    "[c for d in decks for c in d]": 3,
    'decks["base"].cards': 3,
    'packs["p0"].cards': 3,
    'decks["base"].cards[1:]': 2,
    'decks["base"] * 2': 6,
    'decks["base"] + cards': 6,
    'sorted(decks["base"], key=lambda c: c.id)': 3,
    '[c for n, c in enumerate(decks["base"]) if n]': 2,
    'distinct(decks["base"])': 3,
    '[c for c in cards if c in decks["base"].cards]': 3,
    '[c for c in cards if c.name != "decks["]': 3,
    "pile()": 3,
    "kept(pile())": 3,
    "kept(cards)": 3,
    "repeat(kept, pile(), 2)": 3,
    'boxes["tin"].inside': 3,
    'boxes["tin"].extras * 2': 6,
}


def test_a_deck_made_of_another_keeps_its_copies(tmp_path):
    packs = load(decks_of(tmp_path, ACES)).game.catalogues["pack"]
    found = [Counter(card.id for card in pack.cards)["ace"] for pack in packs]
    assert dict(zip(ACES, found, strict=True)) == ACES


def test_cards_that_may_or_may_not_be_copies_are_reported(tmp_path):
    unclear = [
        "kept(pile() + cards)",
        "[cards[c.id] for c in pile()]",
        "[cards[id] for id in [c.id for c in pile()]]",
        "[pile()[0]]",
    ]
    found = faults(decks_of(tmp_path, [*unclear, "[pile()[-1]]", "draw(pile(), 2)"]))
    assert [one["code"] for one in found] == ["bad-deck"] * len(unclear) + ["needs-fixed-value"]
    assert found[0]["message"].startswith('"Ace" has a count of 3, and may be copied twice over')
