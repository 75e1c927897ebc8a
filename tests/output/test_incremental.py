"""The cache is never wrong: a whole build after edits equals a clean one."""

import io
import os
import shutil
import subprocess
import sys
from random import Random

from PIL import Image

from rulewright import library
from rulewright.output import freshness
from support import build, contents, run, write_game


def picture(colour):
    Image.new("RGB", (900, 900), colour).save(saved := io.BytesIO(), "PNG")
    return saved.getvalue()


def font(face):
    return (library.TEMPLATES / "fonts" / f"SourceSerif4-{face}.ttf").read_bytes()


FIXED = {
    "game.yaml": """
        id: demo
        name: Demo
        theme: {heading_font: Own}
        fonts: [{family: Own, regular: own.ttf}]
    """,
    "schemas/ship.yaml": """
        x-plural: ships
        properties:
          guns: {type: integer, default: 1}
          port: {x-ref: [card, spell]}
          aim: {x-derive: percent(chance(hits(ship.guns)))}
    """,
    "schemas/fleet.yaml": """
        x-plural: fleets
        x-list: {cards: fleet.ships, totals: {guns: sum(one.guns for one in fleet.ships)}}
        properties: {ships: {type: array, items: {x-ref: ship}}}
    """,
    "rest.yaml": """
        fleets: [{name: Red, ships: [gull, tern]}]
        decks: [{name: All, cards: ships + cards}]
        chapters: [{name: Sailing, file: sailing.md, entries: ships + cards}]
        tables: [{name: Wind, roll: d2, rows: [Calm, "Gale at [[card:port]]"]}]
    """,
}
SHIPS = "ships: [{name: Gull, port: port, image: art.png, tags: [a, b, c]}, {name: Tern, guns: %d}]"
RULE = "rules: [{id: hits, inputs: {guns: int}, result: d6 + guns >= %d}]"
# Each file's first and second version.
EDITS = {
    "ships.yaml": (SHIPS % 2, SHIPS % 3),
    "ports.yaml": ("cards: [{id: port, name: Brest}]", "cards: [{id: port, name: Cadiz}]"),
    "rules.yaml": (RULE % 5, RULE % 6),
    "sailing.md": ("Sail to [[ship:gull]].", "Row to [[ship:tern]]."),
    "art.png": (picture("red"), picture("blue")),
    "own.ttf": (font("Regular"), font("It")),
    "templates/custom.css": ("* { color: navy }", "* { color: teal }"),
    "templates/book/card.html": ("<p>{{ entry.name }}</p>", "<p>{{ entry.name }}!</p>"),
    "templates/card/card.html": ("<p>{{ card.name }}</p>", "<p>{{ card.name }}!</p>"),
}


def built_afresh(game, folder, hash_seed):
    shutil.copytree(game, folder, ignore=shutil.ignore_patterns("build"))
    environment = os.environ | {"PYTHONHASHSEED": str(hash_seed)}
    subprocess.run(
        [sys.executable, "-m", "rulewright", "build"], cwd=folder, env=environment, check=True
    )
    return contents(folder / "build" / "demo")


def test_after_edits_and_damage_a_whole_build_equals_a_clean_one(tmp_path):
    rng = Random(7)
    files = FIXED | {name: first for name, (first, _) in EDITS.items()}
    game = write_game(tmp_path / "game", files)
    last = contents(build(game))
    assert {"rulebook.pdf", "decks/all.pdf", "lists/red.pdf"} <= set(map(str, last))
    for step, name in enumerate(rng.sample(list(EDITS), len(EDITS))):
        write_game(game, {"game.yaml": files["game.yaml"], name: EDITS[name][1]})
        if step == 4:
            for stored in sorted(game.glob("build/.rulewright/cache/*"))[::2]:
                stored.write_bytes(stored.read_bytes()[:-1] + b"?")
        before, last = last, contents(build(game))
        assert last != before, name
        # A stale part would be laid out again by a later edit, so each step is compared.
        assert last == built_afresh(game, tmp_path / f"clean é {step}", hash_seed=step), name


def test_another_version_of_the_tools_uses_nothing_from_the_cache(tmp_path, monkeypatch):
    build(write_game(tmp_path, {}), "--only", "data")
    monkeypatch.setattr(freshness, "toolchain", lambda: "newer")
    assert "up to date" not in run(tmp_path, "build", "--only", "data").stdout
