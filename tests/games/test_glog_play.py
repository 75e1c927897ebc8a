"""GLOG spellcasting in play: its cards' effects, its adventure, and what it promised before."""

import dataclasses
import inspect
import json
import random
import re
import runpy
import shutil
from collections import Counter

import pytest
import yaml

import support

GAME = support.CONTENT / "glog"
PROGRAM = support.REPOSITORY / "examples/play_glog.py"

RELEASED_RULES = """
    cast(dice caster bonus rng) resolve(faces caster bonus turned overchannel)
    is_legal(faces caster turned overchannel) overchannel_damage(faces overchannel turned rng)
    cast_overchannelled(dice bonus rng) cast_from_page(disrupted bonus rng)
    read_scroll(intelligence rng) miracle(dice level nearness bonus rng) pool_size(caster level)
    most_dice(level left) spells_known(caster level) spell_effect(spell total dice)
    missiles(dice rng) word_kills(total hit_points) ix_hit_dice(total)
    aftermath(casting school rng) suffer_doom(doomed school spell quest_done)
    doom_bonus(doomed spell)
"""
RELEASED_LISTS = """
_scores: &scores {hit_points: 8, save: 7, intelligence: 11, charisma: 8}
characters:
  - {name: A, caster: wizard, school: enchanter, level: 3, <<: *scores,
     spells: [sleep, old_friend, magic_missile, humble_hut, moles_door],
     assigned: [sleep, sleep, sleep]}
  - {name: B, caster: warlock, school: cosmomancer, level: 3, <<: *scores, taught: [canker],
     spells: [fireball, power_word_kill, new_down, outer_dark], doomed: [fireball]}
  - {name: C, caster: sorcerer, school: biomancer, bloodline: fish_blood, level: 2, <<: *scores,
     spells: [waterbreathing, borrowed_organ]}
  - {name: D, caster: cleric, school: biomancer, god: mother_midden, level: 2, <<: *scores,
     spells: [knit, bramble, command]}
  - {name: E, caster: saint, school: cthonomancer, god: the_doorkeeper, level: 4, <<: *scores}
"""


@pytest.fixture(scope="module")
def glog(tmp_path_factory):
    with support.package_of(GAME, tmp_path_factory.mktemp("glog"), "rules", "odds") as package:
        yield package


@pytest.fixture
def rng():
    return random.Random(1)


def being(glog, character):
    return glog.rules.being_of(glog.CHARACTERS[character])


def rows(glog):
    """Each row by the words with which an example names it. A shared row comes up once."""
    found = {}
    for table in glog.TABLES:
        for number, row in enumerate(table.rows, 1):
            found.setdefault(row.text, (f'tables["{table.id}"], {number})', row))
    return dict(found.values())


def test_the_released_rules_keep_their_inputs(glog):
    for name, inputs in re.findall(r"(\w+)\(([^)]*)\)", RELEASED_RULES):
        assert list(inspect.signature(getattr(glog.rules, name)).parameters) == inputs.split()


def test_released_lists_open_whole(tmp_path):
    (tmp_path / "old.yaml").write_text(RELEASED_LISTS)
    result = support.run(tmp_path, "list", "old.yaml", "--game", GAME, "--format", "json")
    verdicts = [(one["legal"], one["problems"]) for one in json.loads(result.stdout)["lists"]]
    assert verdicts == [(True, [])] * 5


def test_the_manual_counts_what_is_applied(glog):
    abilities = [ability for caster in glog.CASTERS for ability in caster.abilities]
    kinds = {
        "spells": glog.SPELLS,
        "rows of tables": rows(glog).values(),
        "dooms": glog.DOOMS,
        "casters' abilities": abilities,
        "bloodlines": glog.BLOODLINES,
        "conditions": glog.CONDITIONS,
        "creatures": glog.CREATURES,
    }
    counts = {
        name: Counter(bool(getattr(one, "by_hand", None)) for one in entries)
        for name, entries in kinds.items()
    }
    counts["**all**"] = sum(counts.values(), Counter())
    page = (support.REPOSITORY / "docs/games/glog.md").read_text()
    for name, count in counts.items():
        assert f"| {name} | {count[False]} | {count[True]} |" in page


def emptied(value, keys):
    """Some YAML with nothing left for the rules to apply. Texts lose their numbers too."""
    if isinstance(value, list):
        return [emptied(item, keys) for item in value]
    if not isinstance(value, dict):
        return re.sub(r"(?s)\{\{.*?\}\}", "", value) if isinstance(value, str) else value
    return {key: emptied(item, keys) for key, item in value.items() if key not in keys}


@pytest.mark.parametrize(
    ("kinds", "keys"),
    [
        ("spells", "effects gives damage healing crust missile summons shares foretells"),
        ("tables dooms", "effects gives damage healing trauma sum mutation mutations doom"),
        ("conditions creatures bloodlines casters", "effects damage"),
    ],
)
def test_each_applied_entry_has_an_example_that_needs_it(glog, tmp_path, kinds, keys):
    copy = shutil.copytree(GAME, tmp_path / "glog")
    for path in [*copy.glob("*.yaml"), *copy.glob("spells/*"), *copy.glob("schools/*")]:
        content = yaml.safe_load(path.read_text())
        for kind in set(kinds.split()) & set(content):
            content[kind] = emptied(content[kind], keys.split())
        path.write_text(yaml.safe_dump(content, sort_keys=False))
    failed = []
    for fault in support.faults(copy):
        if fault["file"] == "rules/examples.yaml":
            rest = (copy / fault["file"]).read_text().splitlines()[fault["line"] - 1 :]
            failed.append("\n".join(rest).removeprefix("      - >-").split("\n      - ")[0])
    names = {
        "tables": [name for name, row in rows(glog).items() if row.is_applied],
        "casters": [
            f'characters["{one.id}"]'
            for one in glog.CHARACTERS
            if any(ability.effects for ability in one.caster.abilities)
        ],
    }
    for kind in kinds.split():
        entries = [one for one in getattr(glog, kind.upper()) if not getattr(one, "by_hand", None)]
        expected = names.get(kind) or [f'{kind}["{one.id}"]' for one in entries]
        assert [name for name in expected if not any(name in one for one in failed)] == []


def test_a_casting_pays_its_dice_burns_the_warlock_and_brings_mishaps(glog, rng):
    fight = [being(glog, "corvin_tallow"), glog.rules.dummy(hit_points=100)]
    word = glog.SPELLS["power_word_kill"]
    done = glog.rules.cast_at(fight, 0, word, [1], [5, 5, 2], 2, 5, rng=rng)
    corvin = done.beings[0]
    assert (done.casting.total, corvin.pool, corvin.has_turned) == (21, 0, True)
    assert corvin.hit_points <= 14 - 6 and done.chaos and done.corruption
    with pytest.raises(ValueError, match="cannot cast"):
        glog.rules.cast_at(done.beings, 0, word, [1], [3], rng=rng)


def test_missiles_go_round_their_targets_and_sleep_takes_one_a_die(glog, rng):
    rules, fight = glog.rules, [glog.rules.dummy("party"), *[glog.rules.dummy()] * 3]
    struck = rules.work(fight, 0, glog.SPELLS["magic_missile"], 9, 3, [1, 2], rng=rng)
    lost = [20 - who.hit_points for who in struck]
    assert lost[0] == lost[3] == 0 and 4 <= lost[1] <= 14 and 2 <= lost[2] <= 7
    weak = [dataclasses.replace(who, trauma=20) for who in fight]
    asleep = rules.work(weak, 0, glog.SPELLS["sleep"], 9, 2, [1, 2, 3], rng=rng)
    assert [rules.standing(who).helpless for who in asleep] == [False, True, True, False]
    assert rules.standing(rules.hurt(asleep[1], 1)).acts


def test_a_book_caster_acts_last_and_harm_spoils_the_page(glog, rng):
    rules, fly = glog.rules, glog.SPELLS["fly"]
    reader = rules.open_book(rules.assign(being(glog, "odile_marrowby"), []), fly)
    assert {rules.turn_order([reader, rules.dummy()], rng=rng) for _ in range(9)} == {(1, 0)}
    hurt = rules.hurt(reader, 1)
    assert (rules.dice_for(reader, fly), rules.dice_for(hurt, fly)) == (1, 0)
    assert not rules.may_read(hurt, fly) and rules.may_read(rules.wake(hurt, rng=rng), fly)


def test_an_ix_stays_for_as_many_turns_as_there_were_dice(glog, rng):
    rules = glog.rules
    _, ix = rules.work([rules.dummy("party")], 0, glog.SPELLS["summon_ix"], 8, 2, [], rng=rng)
    turns = 0
    while not ix.dead and turns < 9:
        ix, turns = rules.end_turn(rules.start_turn(ix, rng=rng)), turns + 1
    assert (turns, ix.side) == (2, "party")


def test_each_spell_gains_the_most_in_some_situation(glog):
    def gain(spell, situation):
        sides = {False, spell.aim != "friend"}
        odds = (glog.odds.gain(spell, situation, on_friend) for on_friend in sides)
        return max(sum(gained * chance for gained, chance in one.items()) for one in odds)

    # These two tell or show things, which hit points cannot measure.
    spells = [s for s in glog.SPELLS if s.is_applied and s.id not in ("horoscope", "pocket_moon")]
    assert {one.best for one in glog.SITUATIONS} == set(spells)
    for situation in glog.SITUATIONS:
        rivals = [gain(one, situation) for one in spells if one != situation.best]
        assert gain(situation.best, situation) > max(0, *rivals), situation.name


def against_the_ogre(glog, character, spell, duels=400):
    """How often a caster wins alone. It casts one spell while that helps, then uses a weapon."""
    rules = glog.rules

    class Duel(runpy.run_path(str(PROGRAM))["Delve"]):
        def try_magic(self, at, rivals):
            who, helps = self.beings[at], spell.aim == "friend"
            if not rules.dice_for(who, spell) or (helps and any(one.spell for one in who.held)):
                return False
            self.cast(at, spell, [at] if helps else rivals, 1)
            return True

    wins = 0
    for seed in range(duels):
        duel = Duel(seed, lambda line: None)
        duel.beings = (
            rules.wake(rules.being_of(character), rng=duel.rng),
            rules.spawn(glog.CREATURES["ogre"], "Ogre", rng=duel.rng),
        )
        while duel.up("party") and duel.up("foes"):
            for at in rules.turn_order(duel.beings, rng=duel.rng):
                duel.take_turn(at)
        wins += bool(duel.up("party"))
    return wins / duels


def wins_with(glog, character, spell, armour=None):
    """A sample caster with 12 hit points, no doom and only that spell."""
    who, spell = glog.CHARACTERS[character], glog.SPELLS[spell]
    known = {"spells": (spell,) * bool(who.spells), "assigned": (spell,) * len(who.assigned)}
    build = dataclasses.replace(who, armour=armour, hit_points=12, doomed=(), taught=(), **known)
    return against_the_ogre(glog, build, spell, 200)


def test_no_caster_is_far_the_best_with_the_best_spell(glog):
    *_, second, first = sorted(wins_with(glog, who, "magic_missile") for who in glog.CHARACTERS.ids)
    assert first - second < 0.08


@pytest.mark.parametrize(
    ("character", "spell", "best"),
    [
        ("pim_of_the_latch", "magic_missile", None),
        ("odile_marrowby", "firebolt", "leather"),
        ("pim_of_the_latch", "fireball", "mail"),
    ],
)
def test_each_armour_and_none_is_the_best_for_some_caster(glog, character, spell, best):
    chosen = max((None, *glog.ARMOURS), key=lambda one: wins_with(glog, character, spell, one))
    assert (chosen and chosen.id) == best


def test_an_ogre_is_a_fair_fight_for_each_sample_caster(glog):
    spells = {
        "odile_marrowby": "magic_missile",
        "corvin_tallow": "fireball",
        "nan_sprat": "borrowed_organ",
        "brother_loam": "fireball",
        "pim_of_the_latch": "magic_missile",
    }
    page = (support.REPOSITORY / "docs/games/glog.md").read_text()
    for who in glog.CHARACTERS:
        spell = glog.SPELLS[spells[who.id]]
        share = against_the_ogre(glog, who, spell)
        assert 0.3 <= share <= 0.7, who.name
        assert f"| {who.name} | {spell.name} | {share:.0%} |" in page


def test_the_example_plays_the_adventure_to_its_end(glog):
    delve_of, wins, seeds, text = runpy.run_path(str(PROGRAM))["Delve"], 0, 50, ""
    for seed in range(seeds):
        log = []
        delve = delve_of(seed, log.append)
        won = delve.play()
        wins, text = wins + won, text + "\n".join(log)
        pell = [who for who in delve.beings if who.creature == glog.CREATURES["magister_pell"]]
        assert [who.dead for who in pell] == [True] if won else not delve.up("party")
        assert delve.turns >= 0
        assert all(0 <= who.hit_points <= who.full and who.pool >= 0 for who in delve.beings)
    assert 0.3 <= wins / seeds <= 0.7
    for words in [*(room.name for room in glog.ROOMS), "Chaos!", "Corruption!", "overchannels"]:
        assert words in text
    assert all(f"{who.name} casts" in text for who in glog.CHARACTERS)


def test_the_example_is_typed_and_runs_by_itself(glog):
    log = support.output_of_typed(PROGRAM, glog, "3")
    assert re.search(r"\nThe party (wins|is lost)\.\n$", log)
