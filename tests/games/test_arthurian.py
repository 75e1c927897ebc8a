"""The Arthurian skirmish: its checks fire, its cards apply, and what was released still works."""

import json
import random
import re
from fractions import Fraction
from pathlib import Path

import pytest

import support

GAME = support.CONTENT / "arthurian"
CUDGEL = "injuries: [ringing_skull, cracked_ribs, mangled_hand, broken_jaw]"
RELEASED = Path(__file__).parent / "released/arthurian"
CARDS = ["ability", "spell", "injury", "fortune", "weapon", "faction", "condition", "quest", "omen"]
QUESTING = "warbands/questing.yaml"

# The check, and the file, old text and new text of an edit that breaks it.
BREAKS = [
    ("clubs_ace_to_king", "pack/clubs.yaml", "rank: K", "rank: Q"),
    ("clubs_ace_to_king", "pack/clubs.yaml", "rank: K", "rank: K\n    count: 2"),
    ("other_suits_ace_to_king", "pack/diamonds.yaml", "rank: K", "rank: Q"),
    ("other_suits_ace_to_king", "pack/hearts_and_spades.yaml", "[4, 5, 6]", "[4, 5]"),
    (
        "injury_has_a_weapon",
        "pack/clubs.yaml",
        "injuries:\n",
        "injuries:\n  - {name: Burn, rank: A, location: Arm, loss: 1, bleed: 0, count: 0}\n",
    ),
    ("blunt_never_impales", "armoury.yaml", CUDGEL, "injuries: [pierced_lung]"),
    ("weapon_can_hurt", "armoury.yaml", CUDGEL, "injuries: []"),
    ("weapon_can_hurt", "armoury.yaml", "heft: -1", "heft: -8"),
    ("no_armour_is_proof", "armoury.yaml", "protection: 4", "protection: 6"),
    ("stats_in_range", QUESTING, "prowess: 7", "prowess: 11"),
    ("stats_in_range", QUESTING, "education: 1", "education: 0"),
    ("few_abilities", QUESTING, "[woodwise]", "[woodwise, riposte, iron_seat, leechcraft]"),
    ("lance_needs_a_horse", QUESTING, "mounted: true", "mounted: false"),
    ("one_knight", QUESTING, "role: knight", "role: retainer"),
    ("one_knight", QUESTING, "wat_the_squire,", "sir_malgrin,"),
    ("even_numbers", QUESTING, "sister_eluned]", "sister_eluned, the_porter, the_fowler]"),
    ("even_lore", QUESTING, "[woodwise]", "[leechcraft]"),
    ("even_match", QUESTING, "wat_the_squire,", "wat_the_squire, wat_the_squire,"),
    ("example_holds", "example.yaml", "hero_roll: 3", "hero_roll: 1"),
    (
        "applied_or_by_hand",
        "spells.yaml",
        '    works: Outcome(True, caster, target, raised=grounds["briars"])\n',
        "",
    ),
    ("can_be_hurt", QUESTING, "toughness: 5", "toughness: 7"),
    ("even_prowess", QUESTING, "prowess: 4", "prowess: 7"),
    ("weapon_worth_taking", "armoury.yaml", "worth: 7", "worth: 27"),
    ("armour_worth_taking", "armoury.yaml", "worth: 4\n    text: Q", "worth: 7\n    text: Q"),
]


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    out = tmp_path_factory.mktemp("arthurian")
    with support.package_of(GAME, out, "rules", "odds") as package:
        yield package


@pytest.fixture(scope="module")
def loaded():
    return support.load(GAME)


def test_each_check_fires(tmp_path):
    assert support.unfired(GAME, tmp_path, BREAKS) == []


def test_every_check_has_a_case():
    lines = (GAME / "checks.yaml").read_text().splitlines()
    checks = {line.split()[-1] for line in lines if line.startswith("  - id: ")}
    assert checks == {case[0] for case in BREAKS}


def test_a_bow_shot_is_harder_in_rain(game):
    assert game.odds.passes(4, 8)[True] == game.odds.shot_hits(4)[True] == Fraction(1, 2)
    assert game.odds.passes(4, 10)[True] == Fraction(2, 5)
    assert game.odds.shot_hits(4, rain=True)[True] == Fraction(2, 5)


def test_a_blow_must_beat_toughness_and_armour(game):
    assert game.odds.penetrates(4, 4, 7)[True] == Fraction(1, 8)


def test_a_suffered_injury_leaves_the_clubs(game):
    spear = game.WEAPONS["spear"]
    assert len(spear.injuries) == 6
    assert 1 - game.odds.draw_injury(spear, ())[None] == Fraction(6, 13)
    assert 1 - game.odds.draw_injury(spear, spear.injuries[:1])[None] == Fraction(5, 12)
    assert game.rules.draw_injury(spear, tuple(game.INJURIES), rng=random.Random(1)) is None


def test_the_pack_is_fifty_two_different_cards(game):
    pack = game.DECKS["pack"].shuffled(rng=random.Random(1))
    assert len(pack) == len({(card.suit, card.rank) for card in pack}) == 52


def test_an_injury_lists_the_weapons_that_cause_it(game):
    causes = {weapon.id for weapon in game.INJURIES["run_through"].caused_by}
    assert causes == {"sword", "spear", "lance", "crossbow"}


def test_every_effect_has_an_example_that_fails_without_it(loaded):
    def give(card, effects):
        object.__setattr__(card, "effects", effects)
        # Odds are remembered by their inputs, and the card is the same input as before.
        for function in loaded.evaluator.loader._found.values():
            if hasattr(function, "cache_clear"):
                function.cache_clear()

    examples = loaded.game.program.examples
    unshown = []
    for card in (card for kind in (*CARDS, "ground") for card in loaded.game.catalogues[kind]):
        about = [
            loaded.evaluator.expression(source, formula)
            for _, source, formula in examples
            if re.search(rf"\b{card.id}\b", source)
        ]
        assert all(example.value() for example in about)
        effects = card.effects
        for left_out in effects:
            give(card, tuple(e for e in effects if e is not left_out))
            if all(example.value() for example in about):
                unshown.append(f"{card.id}: {left_out}")
        give(card, effects)
        assert about or card.by_hand, card.id
    assert not unshown, "\n".join(unshown)


def test_the_page_counts_the_cards_that_are_applied(loaded):
    cards = [card for kind in CARDS for card in loaded.game.catalogues[kind]]
    by_hand = sum(card.by_hand is not None for card in cards)
    page = (support.REPOSITORY / "docs/games/arthurian.md").read_text()
    assert f"applies {len(cards) - by_hand} of the {len(cards)} " in page
    assert f"The other {by_hand} " in page


def test_a_joust_ends_and_its_loser_pays(game):
    riders = [game.rules.fresh(game.CHARACTERS["sir_aldemar"])] * 2
    endings = set()
    for seed in range(60):
        joust, rng = game.Joust(*riders), random.Random(seed)
        while not joust.over:
            joust = game.rules.run_course(joust, game.AIMS["shield"], game.AIMS["breast"], rng=rng)
        seats = (joust.model.mounted, joust.foe.mounted)
        endings.add(seats)
        assert (joust.model.prone, joust.foe.prone) == (not seats[0], not seats[1])
        if all(seats):
            spades = (13 - 2 * (joust.lead < 0), 13 - 2 * (joust.lead > 0))
            assert (joust.courses, joust.model.pack.spades, joust.foe.pack.spades) == (3, *spades)
    assert len(endings) == 4


def test_a_pass_won_from_the_ward_costs_the_loser_its_spades(game):
    one, ward, press = game.rules.anyone("plate"), game.GUARDS["ward"], game.GUARDS["press"]
    passes = game.odds.cross_swords(one, ward, one, press)
    won = {outcome: chance for outcome, chance in passes.items() if outcome.done}
    assert sum(won.values()) == Fraction(43, 64)
    assert max(outcome.other.pack.spades for outcome in won) == 11
    assert {outcome.model.pack for outcome in won} == {one.pack}


def test_a_model_that_fails_to_leave_a_fight_is_struck(game):
    one = game.rules.anyone()
    outcomes = game.odds.leave_fight(one, one)
    assert {(o.done, o.model.pack.hearts < 13) for o in outcomes} == {(True, False), (False, True)}


@pytest.mark.parametrize("file", sorted(RELEASED.glob("*.yaml")), ids=lambda file: file.stem)
def test_a_released_warband_is_still_legal(file):
    result = support.run(GAME, "list", file, "--format", "json")
    (verdict,) = json.loads(result.stdout)["lists"]
    assert (verdict["legal"], verdict["problems"]) == (True, [])


def test_the_released_program_still_runs(game, capsys):
    exec((RELEASED / "program.txt").read_text(), {})
    assert capsys.readouterr().out.endswith("Hrolf Weed-Beard has 11 hearts and 12 spades.\n")
