"""Wayshielders in play: each card's examples, whole delves, and balance with the cards applied."""

import re
import runpy
from collections import Counter
from contextlib import contextmanager
from dataclasses import fields, replace
from itertools import combinations, permutations
from pathlib import Path
from statistics import fmean

import pytest
import yaml

import support
from games import wayshielders_worth

GAME = support.CONTENT / "wayshielders"
PROGRAM = support.REPOSITORY / "examples/play_wayshielders.py"
KINDS = "TALENTS SPELLS POWERS KITS CLASSES ITEMS MAGIC_ITEMS TIES BACKGROUNDS CONDITIONS"
# What the rules read from a card that has neither `effects` nor `leaves`.
DATA = {
    **dict.fromkeys(("attack", "weapon", "heals", "test", "summons")),
    **dict.fromkeys(("builds", "notes", "affects"), ()),
    **dict.fromkeys(("armor", "load", "languages", "light"), 0),
}


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    with support.package_of(GAME, tmp_path_factory.mktemp("ways"), "rules", "odds") as package:
        yield package


@pytest.fixture(scope="module")
def cards(game):
    return [card for kind in KINDS.split() for card in getattr(game, kind)]


@pytest.fixture(scope="module")
def table_of(game):
    return runpy.run_path(str(PROGRAM))["Table"]


def log_of(game, card, steps):
    return "\n".join(game.rules.rehearse(card, steps))


def failures(game, card):
    logs = ((one, log_of(game, card, one.steps)) for one in card.examples)
    return [(card.id, str(one), log) for one, log in logs if one.shows not in log]


@contextmanager
def without(card, **blanks):
    kept = {name: getattr(card, name) for name in blanks if hasattr(card, name)}
    for name in kept:
        object.__setattr__(card, name, blanks[name])
    try:
        yield
    finally:
        for name, value in kept.items():
            object.__setattr__(card, name, value)


def test_every_example_holds(game, cards):
    assert [failure for card in cards for failure in failures(game, card)] == []


def test_an_example_fails_without_each_part_of_its_card(game, cards):
    idle = []
    for card in (card for card in cards if not card.by_hand):
        parts = [{name: blank} for name, blank in (("effects", ()), ("leaves", None))]
        for blanks in [part for part in parts if getattr(card, *part)] or [DATA]:
            with without(card, **blanks):
                if not failures(game, card):
                    idle.append((card.id, *blanks))
    assert idle == []


def test_the_manual_counts_the_cards(cards):
    page = (support.REPOSITORY / "docs/games/wayshielders.md").read_text(encoding="utf-8")
    counts = Counter(card.by_hand for card in cards)
    assert (
        f"Of {len(cards)} cards, the package applies {counts[None]}. The other"
        f" {len(cards) - counts[None]} are played by hand: {counts['story']} are about story,"
        f" {counts['position']} about position and {counts['making']} about making things."
    ) in page


def test_every_moment_comes_and_is_answered(game, cards):
    asked = {moment for one in game.HAPPENINGS for moment in (one.by, one.to, one.near) if moment}
    holders = [*cards, *(card.leaves for card in cards if card.leaves)]
    assert {moment for one in holders for moment in one.moments} == {*asked, "wielding"}


def test_a_guard_hinders_each_foe_once_a_fight(game):
    steps = "Hero wields bow; Hero uses Foe; Hero uses Foe; Hero uses Other"
    log = log_of(game, game.TALENTS["pinning_shot"], steps)
    assert re.findall(r"\w+ is held", log) == ["Foe is held", "Other is held"]
    assert log.count("Foe takes 3") == 2


def test_hiding_can_fail_and_a_hider_can_be_found(game):
    slip = game.TALENTS["slip_away"]
    assert "is hidden" not in log_of(game, slip, "Hero stands; Hero rolls 9; Hero uses")
    assert "Hero: hidden ends" in log_of(game, slip, "Hero stands; Hero uses; Foe plays seek")


def test_fear_must_reach_a_monsters_nerve(game):
    howl = game.POWERS["berserker.howl"]
    assert "Foe is frightened" not in log_of(game, howl, "Foe keeps 1; Hero uses Foe")


def test_a_card_is_paid_for_and_can_be_held_back(game):
    eclipse = game.POWERS["void_disciple.eclipse"]
    log = log_of(game, eclipse, "Hero attacks Foe; Hero attacks Other; Hero attacks Foe")
    assert re.findall(r"Hero has (\d) focus", log) == ["3", "1"] and log.count("is blinded") == 2
    scene = game.rules.scene_for(eclipse)
    hero, foe = (game.rules.who(scene, name) for name in ("Hero", "Foe"))
    (hit,) = game.rules.judged(game.rules.attack_on(hero, (foe,))[0], hero, 20, 0)
    shy = game.rules.updated(scene, replace(hero, declines=("Eclipse",)))
    assert [len(game.rules.answered(one, hit).answers) for one in (scene, shy)] == [1, 0]


@pytest.fixture(scope="module")
def delves(table_of):
    logs = [[] for _ in range(20)]
    return [(table_of(seed, log.append).play(), log) for seed, log in enumerate(logs)]


def test_every_delve_ends_soundly(game, delves):
    for delve, log in delves:
        assert not delve.fighting and not delve.queue and 0 <= delve.peril < 10
        assert delve.zone is delve.dungeon.zones[0] or not game.rules.party(delve)
        assert delve.chaos == len(set(re.findall(r"Chaos is (\d+)", str(log))))
        assert delve.chaos > 0 or not game.rules.has_core(delve)
        for one in delve.creatures:
            assert one.role != "Monster" and one.state in ("up", "dead")
            assert (one.state == "up") == (0 < one.hit_points <= one.full)
        assert not any("cannot use" in line or "{" in line for line in log)


def test_the_tollhouse_can_be_won_and_has_teeth(game, delves):
    assert sum(game.rules.has_core(delve) for delve, _ in delves) >= len(delves) * 0.7
    fell = re.compile(f"  ({'|'.join(one.name for one in game.CHARACTERS)}) falls")
    assert sum(any(map(fell.match, log)) for _, log in delves) >= len(delves) * 0.3
    whole = "\n".join(line for _, log in delves for line in log)
    for zone in game.ZONES:
        assert any(f"uses {way.name}" in whole for way in zone.ways)
    for name in ("Red Mist", "Eclipse", "Collect", "Steady Voice", "Hidden", "Crowbar"):
        assert re.search(rf"\[.*{name}.*\]", whole), name


def test_the_program_is_typed_and_a_seed_repeats(game, delves):
    assert support.output_of_typed(PROGRAM, game, "3").splitlines() == delves[3][1]


def wins(game, table, side, foes):
    """A fight to the end, by the example program's choices, in which nobody may flee."""
    lit = (game.Status(game.CONDITIONS["lit"], "delve", name="lit"),)
    everyone = [*side, *(replace(one, role="Monster") for one in foes)]
    bearers = [one for one in everyone if any(card.light for card in one.cards)] or everyone
    creatures = tuple(
        replace(
            one,
            statuses=lit if one in bearers else (),
            cards=tuple(card for card in one.cards if card.id != "flee"),
        )
        for one in everyone
    )
    start = (game.Event(game.HAPPENINGS["fight"]),)
    table.keep(
        game.rules.play(replace(table.delve, creatures=creatures, known=()), start, rng=table.rng)
    )
    table.fight()
    return "fled" not in table.delve.known


def test_each_ready_made_character_wins_30_to_70_percent_of_duels(game, table_of):
    table, won, rounds = table_of(1, lambda line: None), Counter(), 40
    for one, other in permutations(map(game.rules.delver, game.CHARACTERS), 2):
        for _ in range(rounds):
            won[(one if wins(game, table, [one], [other]) else other).name] += 1
    shares = {one.name: won[one.name] / (6 * rounds) for one in game.CHARACTERS}
    assert all(0.3 <= share <= 0.7 for share in shares.values()), shares


def new_builds(game):
    """A new character of each class, with all its Strikes, and of each aspect, equally armed."""
    base = replace(
        game.CHARACTERS["hadda_brack"],
        weapons=(game.WEAPONS["sword"],),
        gear=(game.ITEMS["mail"], game.ITEMS["lantern"]),
        spells=(),
        aspects=(),
    )
    for calling in game.CLASSES:
        best = calling.favours.split(",")[0].lower()
        rest = [one for one in ("strength", "dexterity", "wisdom", "intelligence") if one != best]
        scores = game.Abilities(**dict(zip([best, *rest], (3, 2, 1, 0), strict=True)))
        talents = tuple(one for one in calling.talents if one.role in ("Guard", "Strike"))
        spells = (game.SPELLS["cinder_lash"],)[: game.rules.spells_known(scores.intelligence)]
        build = replace(base, class_=calling, abilities=scores, talents=talents, spells=spells)
        yield calling, build
    for aspect in game.ASPECTS:
        yield aspect, replace(base, aspects=(aspect,), abilities=game.Abilities(3, 0, 1, 2))


@pytest.mark.parametrize(("kind", "rounds"), [("CLASSES", 120), ("ASPECTS", 60)])
def test_each_class_and_aspect_wins_30_to_70_percent(game, table_of, kind, rounds):
    porter = game.rules.spawn(game.MONSTERS["drowned_porter"])
    pair, shares = [porter, replace(porter, name="Another")], {}
    for one, build in new_builds(game):
        if one in getattr(game, kind):
            table, side = table_of(1, lambda line: None), [game.rules.delver(build)]
            shares[one.name] = sum(wins(game, table, side, pair) for _ in range(rounds)) / rounds
    assert shares and all(0.3 <= share <= 0.7 for share in shares.values()), shares


def test_a_delve_ends_whatever_cards_the_party_holds(game, table_of):
    """Between them these parties hold every talent, focus, aspect, kit and spell."""
    builds = [build for _, build in new_builds(game)]
    for seed in range(5):
        table, band = table_of(seed, lambda line: None), []
        for number in range(seed, len(builds), 5):
            build, kit = builds[number], game.KITS[game.KITS.ids[number % len(game.KITS)]]
            talents = build.class_.talents if build.class_ else ()
            one = game.rules.delver(replace(build, talents=talents, focuses=talents, kits=(kit,)))
            powers = [power for own in build.aspects for power in own.passives + own.actives]
            extra = (*powers, *kit.options, *list(game.SPELLS)[number % 4 :: 4])
            band.append(replace(one, name=f"Delver {number}", cards=one.cards + extra))
        table.delve = replace(table.delve, creatures=tuple(band))
        delve = table.play()
        assert not delve.fighting and len(delve.visited) > 1


def mean(odds):
    return sum(damage * chance for damage, chance in odds.items())


def worth(game, odds, thing):
    """Its mean damage over all the monsters, as a multiple of a plain sword's."""
    sword = game.WEAPONS["sword"]
    plain = sum(mean(game.odds.weapon_damage(sword, monster)) for monster in game.MONSTERS)
    return sum(mean(odds(thing, monster)) for monster in game.MONSTERS) / plain


def has_price(talent):
    strains = any("strain(" in effect.text for effect in talent.effects)
    return talent.peril or talent.strain or talent.takes or strains


def test_no_strike_is_best_for_free_or_never_worth_taking(game):
    for talent in (one for one in game.TALENTS if one.role == "Strike"):
        ratio = worth(game, game.odds.talent_damage, talent)
        does_more = talent.leaves or talent.targets or talent.shakes or talent.effects
        assert ratio <= (1.5 if has_price(talent) else 1.2), talent.name
        assert ratio >= (0.45 if does_more else 1.05), talent.name


def test_a_focus_never_weakens_an_attack_or_makes_it_best_for_free(game):
    for talent in (one for one in game.TALENTS if one.attack):
        ratio = worth(game, game.odds.focus_damage, talent)
        assert worth(game, game.odds.talent_damage, talent) <= ratio, talent.focus.name
        assert ratio <= (1.5 if has_price(talent) else 1.2), talent.focus.name


def test_a_damaging_spell_beats_a_sword_but_not_by_far(game):
    ratios = {
        one.name: worth(game, game.odds.spell_damage, one) for one in game.SPELLS if one.damage
    }
    assert ratios and all(1.05 <= ratio <= 1.5 for ratio in ratios.values()), ratios


def exchange(game, weapon, kits, options, monster):
    """Damage dealt for each point taken, over three rounds. The foe is unhurt only in the first."""
    me, foe = game.rules.tradesman(weapon, kits, options), game.rules.spawn(monster)
    hurt, odds = replace(foe, hit_points=foe.full - 1), game.odds.damage_dealt
    dealt = mean(odds(me, foe, None)) + 2 * mean(odds(me, hurt, None))
    dealt += sum(mean(odds(me, hurt, kit)) * (1 if kit.once else 3) for kit in kits if kit.attack)
    return dealt / (3 * mean(odds(foe, me, None)))


def gains(game, kits, options):
    """For each monster, how much they multiply the exchange, with the weapon that gains most."""
    weapons = [game.WEAPONS[name] for name in ("maul", "bow")]
    return [
        max(
            exchange(game, weapon, kits, options, monster) / exchange(game, weapon, (), (), monster)
            for weapon in weapons
        )
        for monster in game.MONSTERS
    ]


def test_no_kit_or_option_is_best_for_free(game):
    for kit in game.KITS:
        alone = fmean(gains(game, (kit,), ()))
        assert 1 <= alone <= 1.2, kit.name
        for option in kit.options:
            assert 1 <= fmean(gains(game, (kit,), (option,))) / alone <= 1.2, option.name


def test_no_pair_of_kits_is_best_against_every_monster(game):
    pairs = {
        (one.name, other.name): gains(game, (one, other), one.options + other.options)
        for one, other in combinations(game.KITS, 2)
    }
    best = [max(column) for column in zip(*pairs.values(), strict=True)]
    assert [pair for pair, row in pairs.items() if row == best or fmean(row) > 1.5] == []


def beats(one, other):
    """Whether a card does just what another does, with numbers as high and a price as low."""
    prices, numbers = ("cost", "strain", "price", "peril"), ("amount", "load", "languages")
    words = ("id", "name", "text", "passive", "xp", "icon", "theme", "examples", "options")

    def deeds(card):
        kept = (field.name for field in fields(card) if field.name not in prices + numbers + words)
        # An effect's key names its card, and says nothing of what it does.
        return [re.sub(r"key='.*?'", "", repr(getattr(card, name))) for name in kept]

    def margins(names):
        return [(getattr(one, name, 0) or 0) - (getattr(other, name, 0) or 0) for name in names]

    return max(margins(prices)) <= 0 <= min(margins(numbers)) and deeds(one) == deeds(other)


def test_no_card_is_a_worse_copy_of_a_rival(game):
    options = [option for kit in game.KITS for option in kit.options]
    for rivals in (game.KITS, options, game.SPELLS):
        applied = [one for one in rivals if not one.by_hand]
        assert [(a.name, b.name) for a, b in permutations(applied, 2) if beats(a, b)] == []
    skin = game.SPELLS["iron_skin"]
    for worse in (replace(skin, id="tin", amount=3), replace(skin, id="tin", peril=2)):
        assert beats(skin, worse) and not beats(worse, skin)


def test_each_choice_is_the_best_in_some_scene(game):
    scenes = yaml.safe_load(Path(__file__).with_name("wayshielders_scenes.yaml").read_text())
    applied = [pair for pair in wayshielders_worth.choosable(game) if not pair[0].by_hand]
    # These two give only Load or a language. Their options are measured.
    assert {card.name for card, _ in applied} ^ set(scenes) == {"Quartermaster", "Scrivener"}
    matched = [
        (card.name, rival)
        for card, rivals in applied
        if card.name in scenes
        for rival, gain in wayshielders_worth.gains(game, card, rivals, scenes[card.name]).items()
        if gain < 0.01
    ]
    assert matched == []
    page = (support.REPOSITORY / "docs/games/wayshielders.md").read_text()
    assert f"Each of {len(scenes)} cards" in page
