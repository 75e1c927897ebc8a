"""GLOG spellcasting: each check fires, and the package gives the designer's odds."""

import random
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

import support

GAME = support.CONTENT / "glog"
UNSHELTERED = ["wizard", "warlock", "sorcerer", "saint"]

# The code that must be reported, and the file, old text and new text that bring it about.
BREAKAGES = [
    ("own_chaos_table", "schools/biomancer.yaml", ": biomancer_chaos", ": enchanter_chaos"),
    ("own_corruption_table", "corruption.yaml", "doom: true", "doom: false"),
    ("three_dooms", "schools/biomancer.yaml", "biomancer\n    stage: 3", "enchanter\n    stage: 3"),
    ("three_dooms", "schools/enchanter.yaml", "stage: 3", "stage: 2"),
    ("six_spells", "spells/cosmomancer.yaml", "    school: cosmomancer\n", ""),
    ("named_spells_exist", "spells/common.yaml", "name: Command", "name: Command\n    count: 0"),
    ("named_spells_exist", "schools/enchanter.yaml", "spell: command", "spell: tremor"),
    ("steps_rise", "spells/common.yaml", "8, text: A 20' cabin", "14, text: A 20' cabin"),
    ("steps_reachable", "spells/common.yaml", '20, text: "A castle', '25, text: "A castle'),
    ("steps_start_at_level_one", "spells/common.yaml", "2, text: A 10' hut", "3, text: A 10' hut"),
    ("word_never_beats_missiles", "spells/common.yaml", "missile: 1d6+1", "missile: 1d4"),
    ("sorcerer_lasts_longest", "casters.yaml", "lost_on: 6", "lost_on: 5"),
    ("cleric_pays_for_shelter", "casters.yaml", "[3, 5, 7, 9]", "[4, 5, 7, 9]"),
    ("nearer_is_likelier", "gods.yaml", "extra: 2", "extra: 5"),
    ("spells_within_limit", "characters.yaml", "[knit, bramble,", "[knit, bud, bramble,"),
    ("spells_within_reach", "characters.yaml", "[knit, bramble,", "[knit, tremor,"),
    ("spells_within_reach", "characters.yaml", "borrowed_organ]", "knit]"),
    ("bloodline_fits", "characters.yaml", "    bloodline: fish_blood\n", ""),
    ("god_fits", "characters.yaml", "god: mother_midden", "god: the_doorkeeper"),
    ("dice_assigned", "characters.yaml", "assigned: [", "assigned: [sleep, "),
    ("dooms_possible", "characters.yaml", "doomed: [fireball]", "doomed: [fly, fly, fly, fly]"),
    ("scene_is_legal", "scenes.yaml", "faces: [3, 3]", "faces: [3, 3, 3, 3]"),
    ("spell_is_applied", "spells/common.yaml", "    by_hand: making\n", ""),
    ("row_is_applied", "corruption.yaml", "        by_hand: story\n", ""),
    ("doom_is_applied", "schools/enchanter.yaml", "[thrall]\n    escape", "[]\n    escape"),
    ("bloodline_is_applied", "casters.yaml", "    by_hand: story\n", ""),
    ("ability_is_applied", "casters.yaml", "        field: turns_to\n", ""),
    ("condition_is_applied", "conditions.yaml", "- {when: always, set: {sees: false}}", "[]"),
    ("creature_is_applied", "creatures.yaml", "    damage: 1d6\n", ""),
    ("mutation_is_rolled", "corruption.yaml", "doom: true", "doom: true\n    then: [mutations]"),
    ("time_to_choose", "game.yaml", "candle: 8", "candle: 5"),
    ("bolt_or_missile", "game.yaml", "base_attack: 12", "base_attack: 9"),
    ("area_as_printed", "spells/common.yaml", "across: 20", "across: 30"),
    ("armour_has_a_price", "conditions.yaml", "keeps: 1/3", "keeps: 2/3"),
]

# By dice: the chances of a fizzle and of levels 1 to 4, of chaos, and of corruption.
MUST_HOLD = {
    1: ("1/6 5/6 0 0 0", "0", "0"),
    2: ("0 7/12 5/12 0 0", "1/6", "0"),
    3: ("0 35/216 73/108 35/216 0", "4/9", "1/36"),
    4: ("0 35/1296 5/12 217/432 35/648", "13/18", "7/72"),
}


@pytest.fixture(scope="module")
def glog(tmp_path_factory):
    out = tmp_path_factory.mktemp("glog")
    with support.package_of(GAME, out, "rules", "odds") as package:
        yield package


def chance(outcomes, holds):
    return sum(share for outcome, share in outcomes.items() if holds(outcome))


def codes_after(tmp_path, file, old, new):
    copy = support.edited(GAME, tmp_path, file, old, new, without=["examples.yaml"])
    return {fault["code"] for fault in support.faults(copy)}


def test_each_check_fires(tmp_path):
    assert support.unfired(GAME, tmp_path, BREAKAGES) == []


def test_every_check_has_a_breakage():
    checks = support.load(GAME).game.catalogues["check"]
    assert {check.id for check in checks} == {code for code, *_ in BREAKAGES}


def test_a_table_cannot_name_a_spell_that_is_not_written(tmp_path):
    codes = codes_after(tmp_path, "spells/common.yaml", "name: Dominate", "name: Domineer")
    assert "unknown-reference" in codes


@pytest.mark.parametrize("caster", UNSHELTERED)
@pytest.mark.parametrize("dice", MUST_HOLD)
def test_the_designers_odds(glog, dice, caster):
    levels, chaos, corruption = MUST_HOLD[dice]
    outcomes = glog.odds.cast(dice, glog.CASTERS[caster])
    by_level = Counter()
    for casting, share in outcomes.items():
        by_level[casting.level] += share
    assert [by_level[level] for level in range(5)] == [Fraction(one) for one in levels.split()]
    assert chance(outcomes, lambda casting: casting.chaos) == Fraction(chaos)
    assert chance(outcomes, lambda casting: casting.corruption) == Fraction(corruption)


def test_a_cleric_loses_every_die_and_risks_nothing(glog):
    outcomes = glog.odds.cast(4, glog.CASTERS["cleric"])
    assert {(one.depleted, one.chaos, one.corruption) for one in outcomes} == {(4, False, False)}


def test_one_die_never_fizzles_with_a_doom(glog):
    fly = glog.SPELLS["fly"]
    outcomes = glog.odds.cast(1, glog.CASTERS["wizard"], glog.rules.doom_bonus([fly], fly))
    assert {casting.level for casting in outcomes} == {1}


@pytest.mark.parametrize(("caster", "face"), [("wizard", 1), ("warlock", 6)])
def test_a_turned_die_counts_as_if_rolled_so(glog, caster, face):
    resolve, caster = glog.rules.resolve, glog.CASTERS[caster]
    for first, *rest in product(range(1, 7), repeat=3):
        assert resolve([*rest, first], caster, turned=first) == resolve([face, *rest], caster)


def test_an_overchannel_die_counts_for_all_but_loss(glog):
    resolve, warlock = glog.rules.resolve, glog.CASTERS["warlock"]
    for extra, *faces in product(range(1, 7), repeat=3):
        casting = resolve(faces, warlock, overchannel=extra)
        plain = resolve([*faces, extra], warlock)
        assert (casting.total, casting.chaos) == (plain.total, plain.chaos)
        assert casting.corruption == plain.corruption
        assert casting.depleted == sum(face >= 5 for face in faces)
        damage = range(extra + 1, extra + 7) if extra in faces else [extra]
        assert set(glog.odds.overchannel_damage(faces, extra)) == set(damage)


def test_triples_lead_to_three_dooms_and_no_more(glog):
    rules, rng, fly = glog.rules, random.Random(1), glog.SPELLS["fly"]
    triple = rules.resolve([2, 2, 2], glog.CASTERS["wizard"])
    for school in glog.SCHOOLS:
        doomed, fates = (), []
        while len(fates) < 4:
            if rules.aftermath(triple, school, rng=rng).doom:
                fates.append(rules.suffer_doom(doomed, school, fly))
                doomed = fates[-1].doomed
        assert [fate.doom and fate.doom.stage for fate in fates] == [1, 2, 3, None]
        assert [fate.dead for fate in fates] == [False, False, True, False]
        assert rules.doom_bonus(doomed, fly) == 3


def test_steps_carry_their_chances(glog):
    cabin = glog.SPELLS["humble_hut"].steps[1]
    assert cabin.chances == (0, Fraction(5, 12), Fraction(181, 216), Fraction(1261, 1296))
