"""The Arthurian skirmish in play: the example program's quests, and the price of each option."""

import json
import runpy
from collections import Counter, defaultdict
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import combinations, permutations, product
from random import Random
from statistics import mean

import pytest

import support
from games.arthurian_quests import tables

GAME = support.CONTENT / "arthurian"
PROGRAM = support.REPOSITORY / "examples/play_arthurian.py"
SEEDS = 100  # The closest pairing is 34%, which fewer quests cannot tell from 30%.
LEEWAY = 13  # In renown: one point of Prowess.


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    with support.package_of(GAME, tmp_path_factory.mktemp("arthurian"), "odds") as package:
        yield package


def played(game, seeds, hasty=False):
    """Each warband against each other, from each bank: the two, the table, its log, the winner."""
    table_of = runpy.run_path(str(PROGRAM))["Table"]
    for number, bands in enumerate(permutations(game.WARBANDS, 2)):
        for seed in range(seeds):
            log = []
            table = table_of(list(bands), Random(1000 * number + seed), log.append)
            yield bands, table, log, table.play(hasty)


@pytest.fixture(scope="module")
def quests(game):
    return list(played(game, SEEDS))


def test_every_quest_ends_with_sound_packs(game, quests):
    for _, table, _, winner in quests:
        assert winner in ("first", "second") and table.day.turn <= 9
        for model in (piece.model for piece in table.pieces):
            assert 0 <= model.pack.hearts <= 13 and 0 <= model.pack.spades <= 13
            assert len(set(model.pack.suffered)) == len(model.pack.suffered)
            assert len(model.pack.hand) <= model.character.diamonds


def test_the_cards_come_into_play(game, quests):
    told = "\n".join(line for _, _, log, _ in quests for line in log)
    unseen = [card.id for card in (*game.INJURIES, *game.FORTUNES) if card.name not in told]
    assert unseen == []


def test_each_pairing_and_each_bank_is_a_fair_match(game, quests):
    wins = Counter(bands if winner == "first" else bands[::-1] for bands, _, _, winner in quests)
    shares = [wins[pair] / (2 * SEEDS) for pair in combinations(game.WARBANDS, 2)]
    travellers = sum(winner == "first" for *_, winner in quests) / len(quests)
    assert all(0.3 <= share <= 0.7 for share in (*shares, travellers)), (shares, travellers)


@pytest.mark.parametrize("quest", ["the_chapel_in_the_waste", "a_quarrel_for_love"])
def test_the_other_quests_are_fair_matches(game, quest):
    """Each warband and each side wins 30% to 70%. A draw is half a win."""
    table_of, shares = tables(game)[quest], defaultdict(list)
    for number, bands in enumerate(list(permutations(game.WARBANDS, 2)) * 20):
        winner = table_of(bands, Random(number), len).play()
        for band, side in zip(bands, ("first", "second"), strict=True):
            for key in (band.id, side):
                shares[key].append((winner == side) + (winner == "neither") / 2)
    assert {key: mean(won) for key, won in shares.items() if not 0.3 <= mean(won) <= 0.7} == {}


@pytest.mark.parametrize("kind", ["WEAPONS", "ARMOURS", "ABILITIES", "SPELLS", "STATS", "FACTIONS"])
def test_each_choice_beats_all_that_cost_no_more_in_some_trial(game, kind):
    @cache
    def score(id, trial):
        odds = game.odds.trial_score(trial, game.rules.anyone(f"{id} {trial.kit}"))
        return sum(cards * chance for cards, chance in odds.items())

    prices = {one.id: getattr(one, "worth", 0) for one in getattr(game, kind)}
    if min(prices.values()):
        prices[""] = 0  # Going without.
    for id, price in prices.items():
        rivals = [other for other in prices if other != id and prices[other] <= price]
        assert any(
            all(score(id, trial) > score(other, trial) for other in rivals) for trial in game.TRIALS
        ), id


FIGHTER = "sword plate shield"
CHAMPION = f"vampire {FIGHTER} mounted battle_fury hold_the_gate"
CASTERS = ["elf_shot", "the_washer_at_the_ford", "sleep_under_the_hill grail_dew"]
# What each model has, the knight first, and the stats on which all other renown is spent. A
# group is raised as far as it will go before the next. "K" is the knight alone, "R" the rest.
EXTREMES = {
    "plate": ([FIGHTER] * 4, "prowess toughness strength"),
    "swarm": (["sword mail"] + ["sword gambeson"] * 4, "prowess, strength toughness"),
    "riders": (["lance sword mail shield mounted"] * 3, "prowess toughness strength"),
    "archers": (["crossbow plate"] * 5, "accuracy toughness, wits"),
    "knight and archers": ([FIGHTER] + ["bow mail"] * 4, "Raccuracy Kprowess Ktoughness, strength"),
    "casters": ([f"elfin mail {one}" for one in (*CASTERS, "fern_seed")], "education, toughness"),
    "knight and casters": (
        [FIGHTER, *CASTERS, "mail shield_bearer"],
        "Kprowess Ktoughness Reducation, Kstrength",
    ),
    "giant": ([CHAMPION], "prowess toughness strength wits"),
    "giant and pages": (
        [f"{FIGHTER} battle_fury", "mail shield_bearer", "mail", "mail", "mail"],
        "Kprowess Ktoughness Kstrength, Rtoughness",
    ),
}


def extreme(game, kits, spending):
    """The warband that spends all that an even match allows, as `spending` says."""
    limits, members = game.constants, []
    for kit in kits:
        model = game.rules.anyone(f"questing {kit} {'' if members else 'knight'}")
        armed = any(id in game.WEAPONS.ids for id in kit.split())
        members.append(
            replace(
                model.character,
                calling=next((c for c in game.FACTIONS if c.id in kit), model.character.calling),
                profile=game.Profile(4, *[limits.free_stat] * 7),
                weapons=model.character.weapons if armed else (game.WEAPONS["cudgel"],),
                spells=tuple(spell for spell in game.SPELLS if spell.id in kit),
                mounted=model.mounted,
                shield=model.shield,
            )
        )
    for group in spending.split(","):
        for _, n, word in product(range(7), range(len(members)), group.split()):
            who, stat = members[n], word.lstrip("KR")
            score = getattr(who.profile, stat) + 1
            new = replace(who, profile=replace(who.profile, **{stat: score}))
            spare = limits.even_renown - sum(one.renown for one in members)
            if (
                word[0] != ("K" if n else "R")
                and score <= limits.highest_stat
                and new.renown - who.renown <= spare
                and new.profile.prowess <= (limits.retainer_prowess if n else limits.knight_prowess)
                and new.profile.toughness + new.protection <= limits.most_stout
            ):
                members[n] = new
    return replace(game.WARBANDS["white_hart"], members=tuple(members))


def share_won(band, foes, seeds):
    table_of = runpy.run_path(str(PROGRAM))["Table"]
    won = [
        table_of(bands, Random(100 * n + seed), len).play() == side
        for n, foe in enumerate(foes)
        for bands, side in (([band, foe], "first"), ([foe, band], "second"))
        for seed in range(seeds)
    ]
    return sum(won) / len(won)


@pytest.mark.parametrize("name", EXTREMES)
def test_no_extreme_warband_beats_the_samples_freely(game, name):
    assert share_won(extreme(game, *EXTREMES[name]), game.WARBANDS, 8) <= 0.7


@pytest.mark.parametrize("calling", ["elfin", "vampire", "thrall", "hermit", "ghost", "lover"])
def test_no_calling_is_worth_paying_for(game, calling):
    plain = extreme(game, *EXTREMES["plate"])
    members = [replace(one, calling=game.FACTIONS[calling]) for one in plain.members]
    if calling == "thrall":
        members[0] = replace(members[0], calling=game.FACTIONS["vampire"])
    assert 0.3 <= share_won(replace(plain, members=tuple(members)), [plain], 25) <= 0.7


def test_running_does_not_win_the_ford(game):
    winners = [winner for *_, winner in played(game, 5, hasty=True)]
    assert 0 < winners.count("first") < len(winners) / 2


def test_the_program_runs_and_is_typed(game):
    assert support.output_of_typed(PROGRAM, game, "3").endswith(" wins.\n")


def armed(entry):
    return f'anyone({entry}.id + " mail" + ("" if {entry}.two_handed else " shield"))'


# Prowess, Strength and Toughness, for each way of spending renown on fighting.
BUILDS = [(4, 4, 4), (6, 4, 4), (4, 7, 4), (4, 4, 7), (6, 6, 6), (8, 4, 4), (8, 7, 7), (7, 7, 7)]
PRICES = {
    "hand weapons": (
        f"harm({armed('first')}, {armed('second')})",
        '[one for one in weapons if may(anyone(one.id), "wield")]',
        "--cost=worth",
    ),
    "missile weapons": (
        "shot_harm(anyone(first.id), anyone(second.id))",
        "[one for one in weapons if one.missile]",
        "--against=armours",
        "--cost=worth",
    ),
    "armour": ("harm(anyone(first.id), anyone(second.id))", "armours", "--cost=worth"),
    "horse and lance": (
        "harm(fresh(first), fresh(second))",
        '[anyone(kit).character.replace(name=kit, mounted="horse" in kit) for kit in'
        ' ("sword", "sword horse", "sword lance horse", "mace", "mace horse", "mace lance horse")]',
        "--cost=renown",
    ),
    "spells": (
        'standing(anyone()) - standing(cast_spell(anyone(), first, anyone("mail")).other)',
        '[one for one in spells if one.cast_at == "foe"]',
        "--cost=worth",
    ),
    "stats": (
        "harm(fresh(first), fresh(second))",
        '[anyone("mail").character.replace(profile=Profile(4, 4, p, s, t, 4, 4, 4))'
        f" for p, s, t in {BUILDS}]",
        "--cost=renown",
    ),
}


@pytest.mark.parametrize("arguments", PRICES.values(), ids=list(PRICES))
def test_renown_follows_the_harm_that_it_buys(arguments):
    result = support.run(GAME, "balance", *arguments, "--parts=worth", "--format=json")
    found = json.loads(result.stdout)
    slope = Fraction(found["slope"])
    mispriced = [(row["name"], float(Fraction(row["gap"]) / slope)) for row in found["worth"]]
    assert all(abs(gap) <= LEEWAY for _, gap in mispriced), mispriced


def test_each_aim_is_the_best_for_some_rider(game):
    def lead(prowess, strength, aim):
        """The chance to unhorse a foe who aims at the breast, less that of being unhorsed."""
        breast = game.AIMS["breast"]
        mine = game.odds.joust_course(prowess, aim, strength, breast)
        theirs = game.odds.joust_course(7, breast, 5, aim)
        return sum(p for course, p in mine.items() if course.unhorsed) - sum(
            p for course, p in theirs.items() if course.unhorsed
        )

    best = {
        max(game.AIMS, key=lambda aim: lead(prowess, strength, aim)).id
        for prowess in range(3, 11)
        for strength in range(3, 9)
    }
    assert best == set(game.AIMS.ids)
