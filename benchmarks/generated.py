"""The generated packages: their named rules beside hand-written ones, and their import."""

import subprocess
import sys
import timeit
from functools import partial
from importlib import import_module
from random import Random

import by_hand
import deck
import shooting_game
from shipped_games import CONTENT
from timing import RULEWRIGHT, run, versus, versus_heading


def calls(games):
    """Each rule's game, name and inputs, and any data that the hand-written one is given first."""
    wraithsight = games["wraithsight"]
    layers = [wraithsight.Armour(15, 3), wraithsight.Armour(10, 5)]
    return [
        ("wraithsight", "wounds", (wraithsight.Damage(3, 10), layers, 2), ()),
        ("wraithsight", "burst_firepower", (3, 4), ()),
        ("wraithsight", "sight_blocked", (5, [2, 2, 3]), ()),
        ("wraithsight", "tap", (4, 6, 2), ()),
        ("wayshielders", "add_peril", (9, 0, 3), ()),
        ("wayshielders", "best_of", (3, 8), ()),
        ("wayshielders", "aspect_ranks", (20,), (games["wayshielders"].TABLES["levels"],)),
        ("glog", "cast", (4, games["glog"].CASTERS["wizard"]), ()),
        ("arthurian", "passes", (4, 8), ()),
        ("arthurian", "penetrates", (4, 4, 2), ()),
        ("single_combat", "melee_factor", (False,), ()),
        ("single_combat", "missile_factor", (True,), ()),
        ("single_combat", "casualties", (2, 4), (games["single_combat"].CHARTS["casualties"],)),
        ("single_combat", "blow", (3, 2), ()),
    ]


def best(call, number):
    return min(timeit.repeat(call, number=number, repeat=7)) / number


def afresh(module, call):
    """Generated odds remember their answers, which is not what is being timed."""
    call()
    caches = [value for value in vars(module).values() if hasattr(value, "cache_clear")]
    caches = [cache for cache in caches if cache.cache_info().currsize]

    def timed():
        for cache in caches:
            cache.cache_clear()
        call()

    return timed


def import_time(folder, modules):
    program = (
        f"import time; t = time.perf_counter(); import {modules}; print(time.perf_counter() - t)"
    )
    return min(
        float(subprocess.check_output([sys.executable, "-S", "-c", program], cwd=folder))
        for _ in range(7)
    )


def measure_effects(scratch):
    """The same shots in games of 10 and of 1,000 effects, and by hand."""
    for size in (10, 1000):
        game = shooting_game.write(scratch / f"effects{size}", size)
        run([RULEWRIGHT, "build", "--only", "python"], game)
        sys.path.append(str(game / f"build/effects_{size}/python"))
    shots = {0: ["plain"] * 3, 2: ["plain", "mortar", "plain"], 5: ["marksman", "mortar", "hulk"]}
    for in_play, ids in shots.items():
        times = {}
        for size in (10, 1000):
            inputs = [*(import_module(f"effects_{size}").UNITS[id] for id in ids), 6]
            rules, odds = (import_module(f"effects_{size}.{name}") for name in ("rules", "odds"))
            assert odds.shoot(*inputs) == by_hand.shoot_odds(*inputs)
            times["rules", size] = best(partial(rules.shoot, *inputs, rng=Random(1)), 3000)
            times["odds", size] = best(afresh(odds, partial(odds.shoot, *inputs)), 30)
        hand = {
            "rules": best(partial(by_hand.shoot, *inputs, rng=Random(1)), 3000),
            "odds": best(partial(by_hand.shoot_odds, *inputs), 30),
        }
        for module, theirs in hand.items():
            work, ours = (
                f"`{module}.shoot`, {in_play} of 1,000 effects in play",
                times[module, 1000],
            )
            versus(work, ours, times[module, 10], "a game of 10", 1.2)
            versus(work, ours, theirs, "by hand", 1.5)


def measure(scratch, peers):
    versus_heading()
    run([RULEWRIGHT, "build", CONTENT, "--only", "python"], scratch)
    folders = {
        path.name: scratch / "build" / path.name / "python" for path in sorted(CONTENT.iterdir())
    }
    sys.path += map(str, folders.values())
    for game, name, inputs, data in calls({name: import_module(name) for name in folders}):
        hand_odds = getattr(by_hand, f"{name}_odds", None)
        dice = {"rng": Random(1)} if hand_odds else {}
        ours = partial(getattr(import_module(f"{game}.rules"), name), *inputs, **dice)
        theirs = partial(getattr(by_hand, name), *data, *inputs, **dice)
        versus(f"`rules.{name}`", best(ours, 3000), best(theirs, 3000), "by hand", 1.5)
        if hand_odds:
            odds = import_module(f"{game}.odds")
            ours, theirs = partial(getattr(odds, name), *inputs), partial(hand_odds, *inputs)
            assert sorted(ours().values()) == sorted(theirs().values()), name
            versus(f"`odds.{name}`", best(afresh(odds, ours), 30), best(theirs, 30), "by hand", 1.5)
    floor = import_time(scratch, "dataclasses, fractions, random")
    for name, folder in folders.items():
        versus(f"`import {name}`", import_time(folder, name), floor, "three standard modules", 3)
    times = []
    for size in (540, 5400):
        game = deck.write_game(scratch / f"game{size}", deck.cards(size))
        run([RULEWRIGHT, "build", "--only", "python"], game)
        times.append(import_time(game / "build/bench/python", "bench"))
    versus("importing 5,400 entries", times[1], times[0], "540 entries", 10)
    measure_effects(scratch)
