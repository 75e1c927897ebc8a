"""Whole commands beside the last release, on that release's five games and the benchmark deck."""

import shutil
from itertools import count
from statistics import median

import deck
import release
from timing import RULEWRIGHT, run, versus, versus_heading

DECKS = ("build", "--only", "decks")


def measure(scratch, _peers):
    versus_heading()
    programs = {"now": [RULEWRIGHT], "then": release.command(scratch)}
    for side in programs:
        shutil.copytree(release.unpack(scratch) / "content", scratch / side / "games/content")
        deck.write_game(scratch / side / "cards", deck.cards(540))
        deck.write_game(scratch / side / "many", deck.cards(5400))
    speeds = count(20)

    def beside(work, name, *words, before=lambda folder: None, runs=15, most=1):
        """The two take turns, so that a slow spell of the machine falls on both."""
        times = {side: [] for side in programs}
        for side in [*programs] * runs:
            before(folder := scratch / side / name)
            times[side].append(run([*programs[side], *words], folder)[0])
        versus(work, *map(median, times.values()), "release", most)

    def empty(folder):
        shutil.rmtree(folder / "build", ignore_errors=True)

    def edit(folder):
        deck.write_game(folder, deck.edited(540, next(speeds)))

    beside("the five games, cold", "games", "build", before=empty, runs=1, most=1 / 2)
    cards = "build", "--only", "decks,lists"
    beside("their decks and lists", "games", *cards, before=empty, runs=3, most=1 / 1.5)
    beside("`check` of them", "games", "check", runs=5)
    beside("540 cards, cold", "cards", *DECKS, before=empty, runs=5)
    beside("540 cards, one edited", "cards", *DECKS, before=edit)
    beside("540 cards, nothing changed", "cards", *DECKS)
    beside("`check`, 540 cards", "cards", "check")
    beside("`check`, 5,400 cards", "many", "check", runs=5)
    beside("`--help`", "cards", "--help")
    beside("`odds 3d6 >= 14`", ".", "odds", "3d6 >= 14")
