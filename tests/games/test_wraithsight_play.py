"""Wraithsight's cards do what they say, and whole games are played with them."""

import json
import re
import runpy
import shutil
from collections import defaultdict
from dataclasses import replace
from fractions import Fraction
from itertools import permutations
from random import Random
from statistics import mean

import pytest

import support
from javascript.both import compared

GAME = support.CONTENT / "wraithsight"
EXAMPLE = support.REPOSITORY / "examples/play_wraithsight.py"
KINDS = ("abilities", "spells", "options", "wraith_types")
IDLE = {"effects": None, "does": None, "gives": None, "makes": None, "silences": None}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return support.build(GAME, "--only", "python", out=tmp_path_factory.mktemp("wraithsight"))


@pytest.fixture(scope="module")
def game(built):
    with support.imported(built) as package:
        __import__("wraithsight.rules")
        yield package


@pytest.fixture(scope="module")
def player(game):
    """The example's class, which plays both sides."""
    return runpy.run_path(str(EXAMPLE))["Game"]


def cards(game, kind):
    return list(getattr(game, kind.upper()))


def has(card, key):
    return getattr(card, "does_rule" if key == "does" else key)


def example_lines(folder):
    """The place of each example, by the name of the card in the comment above it."""
    return {
        found[1]: (path.relative_to(folder).as_posix(), number + 1)
        for path in folder.rglob("examples.yaml")
        for number, line in enumerate(path.read_text().splitlines(), 1)
        if (found := re.fullmatch(r" +# (.*)", line))
    }


@pytest.mark.parametrize("kind", [*KINDS, "conditions"])
def test_each_card_has_an_example_that_fails_without_it(game, tmp_path, kind):
    idle = {
        "wraith_types": {"effects": None, "scouts": None, "full_speed": None},
        "conditions": {"effects": None},
    }.get(kind, IDLE)
    # A spell that only does its Damage is shown by the examples of `wounds`.
    applied = [one for one in cards(game, kind) if any(has(one, key) for key in idle)]
    changes = {one.id: {key: None for key in idle if has(one, key)} for one in applied}
    copy = shutil.copytree(GAME, tmp_path / "game", ignore=shutil.ignore_patterns("checks.yaml"))
    (copy / "idle.yaml").write_text(json.dumps({"changes": {kind: changes}}))
    failed = defaultdict(set)
    for fault in support.faults(copy):
        if fault["code"] in ("false-example", "cannot-evaluate"):
            failed[fault["file"]].add(fault["line"])
    places = example_lines(copy)
    # An example in a `>-` block is reported at its first line of text.
    unproved = [
        one.name
        for one in applied
        if not failed[places[one.name][0]] & {places[one.name][1], places[one.name][1] + 1}
    ]
    assert applied and unproved == []


def test_the_manual_counts_the_cards(game):
    page = (support.REPOSITORY / "docs/games/wraithsight.md").read_text()
    for kind in KINDS:
        applied = sum(map(game.rules.is_applied, cards(game, kind)))
        by_hand = sum(one.by_hand is not None for one in cards(game, kind))
        assert f"| {kind.replace('_', ' ')} | {applied} | {by_hand} |" in page


def played(game, player, scenario, forces, seed):
    """The share of the win that each force took, the last battle and the log."""
    log = []
    playing = player(game.rules.set_up(scenario, *forces), Random(seed), log.append)
    winner = playing.play()
    return [(winner == one.name) + (winner == "Nobody") / 2 for one in forces], playing.now, log


def test_the_sample_forces_play_to_the_end_and_are_a_match(game, player):
    shares, told = defaultdict(list), []
    pairings = [(one, pair) for one in game.SCENARIOS for pair in permutations(game.FORCES, 2)]
    for seed, (scenario, forces) in enumerate(pairings * 2):
        won, battle, log = played(game, player, scenario, forces, seed)
        told += log
        for force, share, side in zip(forces, won, battle.sides, strict=True):
            shares[force.name].append(share)
            assert 0 <= side.points <= 2 * force.seer.skill
        fallen = [one for one in battle.models if one.gone and one.is_seer]
        assert fallen or battle.turn == 2 * scenario.rounds
        assert all(one.essence > 0 for one in battle.present)
        assert fallen or sorted(one.side for one in battle.present if one.in_focus) == [0, 1]
    assert [name for name, won in shares.items() if not 0.3 <= mean(won) <= 0.7] == []
    for deed in ("uses Overwind", "casts", "arms", "devours", "returns", "conjoins", "Slowed"):
        assert any(deed in line for line in told), deed


def any_force(game, rng, name):
    """A legal force that spends nearly all of its points."""
    seer = rng.choice(list(game.SEERS))
    wraiths, warlocks, support_units = (
        [one for one in catalogue if one.faction == seer.faction]
        for catalogue in (game.WRAITHS, game.WARLOCKS, game.SUPPORT_UNITS)
    )
    known = [one for one in wraiths if one.cost <= 2 * seer.skill]
    while True:
        force = game.Force(
            name=name,
            faction=seer.faction,
            limit=100,
            seer=seer,
            affinity=rng.choice(list(game.AFFINITIES)),
            options=tuple(rng.sample(list(game.OPTIONS), rng.randint(0, seer.grade.options))),
            warlocks=tuple(rng.sample(warlocks, rng.randint(0, 2))),
            support=tuple(rng.choices(support_units, k=rng.randint(0, 3))),
            repertoire=tuple(rng.sample(known, seer.repertoire)),
        )
        if 92 <= force.points <= 100:
            return force


def test_no_faction_grade_affinity_or_option_decides_the_game(game, player):
    rng, shares = Random(1), defaultdict(list)
    for seed in range(150):
        forces = [any_force(game, rng, name) for name in ("South", "North")]
        won, _, _ = played(game, player, rng.choice(list(game.SCENARIOS)), forces, seed)
        for force, share in zip(forces, won, strict=True):
            for choice in (force.faction, force.seer.grade, force.affinity, *force.options):
                shares[choice.name].append(share)
    assert len(shares) == 5 + 3 + 4 + 6
    assert {name: mean(won) for name, won in shares.items() if not 0.3 <= mean(won) <= 0.7} == {}


def test_no_wraith_fights_two_points_above_or_below_its_cost():
    result = support.run(GAME, "balance", "harm", "wraiths", "--parts=worth", "--format=json")
    found = json.loads(result.stdout)
    limit = 2 * Fraction(found["slope"])
    assert [one["id"] for one in found["worth"] if abs(Fraction(one["gap"])) >= limit] == []


def test_an_illegal_deed_is_refused(game):
    battle, rng = game.rules.scene("proctor", "lurcher", 8), Random(1)
    with pytest.raises(ValueError, match="Proctor cannot make that attack"):
        game.rules.fight(battle, 0, 1, game.WEAPONS["wraithblade"], rng=rng)
    with pytest.raises(ValueError, match="Proctor cannot make that move"):
        game.rules.move(battle, 0, game.Spot(18, 16), rng=rng)
    with pytest.raises(ValueError, match="Arrest cannot be used so"):
        game.rules.use(battle, 0, game.ABILITIES["proctor.arrest"], rng=rng)


def test_the_example_runs_as_a_program_and_is_typed(game):
    log = support.output_of_typed(EXAMPLE, game, "3")
    assert re.search(r" wins\. Score: \d+ to \d+\.\n$", log)


def test_javascript_plays_the_same_deeds(tmp_path):
    """The general comparison makes its inputs at random, and few of those are a real battle."""

    def ask(both):
        game, rules = both.package, {rule.name: rule for rule in both.game.program.rules}
        usual = {"line": game.Line(), "empower": 1, "soft": 0}
        usual |= dict.fromkeys(("running", "ends_in_soft", "spears", "from_focus"), False)

        def do(name, *given):
            rest = [one.variable.name for one in rules[name].inputs[len(given) :]]
            both.about_call(rules[name], [*given, *map(usual.get, rest)], both.seed())

        for wraith in list(game.WRAITHS)[::3]:
            seer = next(one for one in game.SEERS if one.faction == wraith.faction)
            foes = (game.WRAITHS["proctor"], game.SEERS["tobias_quill"])
            battle = both.rules.staged((wraith, seer), foes)
            # Only the game's own forces can be named to the module, and not changed copies.
            sides = tuple(game.Side(game.FORCES[one.force.id], 9) for one in battle.sides)
            battle = replace(battle, sides=sides)
            do("fight", battle, 2, 0, foes[0].weapons[0])
            do("strike", battle, 0, 2, wraith.weapons[0])
            do("move", battle, 0, game.Spot(18, 6))
            do("summon_at", battle, 1, wraith, game.Spot(16, 8))
            do("begin_turn", battle)
            spell = both.rng.choice([one for one in game.SPELLS if one.faction == seer.faction])
            do("cast_spell", battle, 1, spell, 0 if spell.aim == "side" else 2)
            if wraith.abilities[0].aim:
                do("use", battle, 0, wraith.abilities[0])

    counts = compared(GAME, tmp_path, ask)
    assert counts["failed"] < counts["rule"] / 5
