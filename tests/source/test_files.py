"""Which files of a folder are read, and folders of one entry to a file."""

import json
import os

import pytest

from support import build, faults, load, report, write_game

CARD = "cards:\n  - name: Found\n"
MONSTER = """
    x-plural: monsters
    properties:
      hp: {type: integer}
      speed: {type: integer}
      spells: {type: array, items: {type: string}}
      prey: {x-ref: monster}
    """


def ids(folder, kind="card"):
    return load(folder).game.catalogues[kind].ids


def test_entries_are_read_under_any_name_and_in_any_folder(tmp_path):
    names = ["#2 set.yaml", "~x.yaml", "A.YAML", "#old/a.yml", "rules/combat.yaml"]
    names += ["rules/game.yaml", "templates/blast.yaml", "icons/a.yaml", "more/Game.yaml"]
    files = {name: f"cards: [{{id: c{number}}}]" for number, name in enumerate(names)}
    assert sorted(ids(write_game(tmp_path, files))) == [f"c{n}" for n in range(len(names))]


def test_a_folder_once_used_for_output_is_read(tmp_path):
    write_game(tmp_path, {"a.yaml": CARD})
    build(tmp_path, "--only", "data", out=tmp_path / "extra")
    build(tmp_path, "--only", "data")
    write_game(
        tmp_path, {"extra/b.yaml": "cards: [{id: b}]", "extra/demo/c.yaml": "cards: [{id: c}]"}
    )
    data = json.loads((build(tmp_path, "--only", "data") / "data.json").read_text())
    assert [card["id"] for card in data["cards"]] == ["found", "b", "c"]


def test_inner_games_leftovers_and_other_files_stay_quiet(tmp_path):
    leftovers = ["a.yaml~", "#a.yaml#", "a.yaml.bak", "a.yaml.orig", "a.yaml.swp", "~$a.yaml"]
    files = {
        **dict.fromkeys([*leftovers, "a.yaml", "_a.yaml.txt", "old/a.yaml", "old/b.json"], CARD),
        "old/game.yaml": "id: old\nname: Old",
        "broken/game.yaml": "id: broken\nname: Word: Kill",
        "broken/a.yaml": CARD,
        "notes.txt": "rules:\n  - be kind\n",
        "LICENSE": "Free.",
        "app/data.json": '{"$game": {}, "cards": [{"id": "found"}]}',
        "app/save.json": '{"hand": {"cards": [{"id": "found"}]}}',
    }
    write_game(tmp_path, files)
    assert faults(tmp_path) == []
    assert ids(tmp_path) == ("found",)


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("more.yaml.txt", CARD, "does not end in .yaml"),
        ("more.yaml.rtf", r"{\rtf1 cards:}", "does not end in .yaml"),
        ("more.txt", CARD, "does not end in .yaml"),
        ("more", CARD, "does not end in .yaml"),
        ("more.ymal", CARD, "does not end in .yaml"),
        ("more.json", '{"cards": [{"name": "Found"}]}', "does not end in .yaml"),
        ("schemas/monster.json", '{"x-plural": "monsters"}', "does not end in .yaml"),
        ("monster.yaml", MONSTER, "is a schema"),
        ("schema/monster.yaml", MONSTER, "is a schema"),
        ("old/game.yml", "id: old\nname: Old", "only from game.yaml"),
        ("rope.yaml", "name: Rope\ncount: 2", "keys of one entry"),
    ],
)
def test_a_file_that_cannot_be_read_as_it_is_gives_one_fault(tmp_path, name, text, cause):
    (fault,) = faults(write_game(tmp_path, {name: text}))
    assert fault["file"] == name
    assert cause in fault["message"]


def test_what_refers_to_an_unread_file_stays_quiet(tmp_path):
    files = {"more.yaml.txt": CARD, "a.yaml": "cards:\n  - {name: A, text: '[[card:found]]'}"}
    (fault,) = faults(write_game(tmp_path, files))
    assert 'named "more.yaml"' in fault["hint"]


@pytest.mark.parametrize("name", ["Game.yaml", "game.yml", "game.yaml.txt"])
def test_a_game_with_misnamed_settings_is_not_passed_over(tmp_path, name):
    write_game(tmp_path / "a", {})
    (write_game(tmp_path / "b", {"c.yaml": CARD}) / "game.yaml").rename(tmp_path / "b" / name)
    (fault,) = faults(tmp_path)
    assert (fault["file"], fault["code"]) == (f"b/{name}", "misplaced-file")


def test_a_link_to_a_skipped_folder(tmp_path):
    write_game(tmp_path, {"_shared/a.yaml": CARD})
    (tmp_path / "more").symlink_to("_shared")
    assert [(one["file"], one["code"]) for one in faults(tmp_path)] == [("more", "unread-file")]


def test_a_folder_that_cannot_be_opened(tmp_path, monkeypatch):
    write_game(tmp_path, {"locked/a.yaml": CARD})
    scandir = os.scandir

    def refusing(path):
        if str(path).endswith("locked"):
            raise PermissionError
        return scandir(path)

    monkeypatch.setattr(os, "scandir", refusing)
    assert [(one["file"], one["code"]) for one in faults(tmp_path)] == [("locked", "unreadable")]


BESTIARY = {
    "schemas/monster.yaml": MONSTER,
    "bestiary/giant-rat.yaml": "_base: &two 2\nhp: *two\nspeed: 3\nspells: [gnaw]\n",
    "bestiary/red.yaml": "name: Red Dragon\nhp: 90\nprey: giant_rat\n",
}


def bestiary(folder, declared, more=None):
    settings = {"game.yaml": f"id: demo\nname: Demo\nfolders: {declared}\n"}
    return write_game(folder, BESTIARY | settings | (more or {}))


@pytest.mark.parametrize("declared", ["{bestiary: monster}", "{./bestiary/: monsters}"])
def test_each_file_of_a_declared_folder_is_an_entry(tmp_path, declared):
    more = {
        "bestiary/deep/Will-o-wisp King.yml": "spells: [glow]",
        "bestiary/game.yaml": "id: deer\nname: Deer",
        "bestiary/moth.yaml": "",
        "bestiary/pack.yaml": "- name: Wolf\n- name: Cub",
        "bestiary/several.yaml": "name: Ant\n---\nname: Bee",
        "bestiary/usual.yaml": "monsters: [{name: Owl}]",
    }
    built = build(bestiary(tmp_path, declared, more), "--only", "data")
    monsters = json.loads((built / "data.json").read_text())["monsters"]
    assert {one["id"]: one["name"] for one in monsters} == {
        "giant_rat": "Giant rat",
        "red": "Red Dragon",
        "will_o_wisp_king": "Will-o-wisp King",
        "deer": "Deer",
        **{name.lower(): name for name in ("Wolf", "Cub", "Ant", "Bee", "Owl", "Moth")},
    }
    assert {one["id"]: one["hp"] for one in monsters if one["hp"]} == {"giant_rat": 2, "red": 90}


def test_an_undeclared_folder_gives_one_fault_a_file(tmp_path):
    write_game(tmp_path, BESTIARY)
    assert [one["file"] for one in faults(tmp_path)] == [*BESTIARY][1:]
    assert report(tmp_path).endswith(
        "error[misplaced-file]: this file holds the keys of one entry, "
        "and nothing says of what kind\n"
        "  --> bestiary/red.yaml:1:1\n"
        "   |\n"
        " 1 | name: Red Dragon\n"
        "   | ^^^^\n"
        "   = if each file in the folder is one entry, add this to game.yaml: "
        'folders: {bestiary: monster}; otherwise list the entry under "monsters:"\n'
    )


@pytest.mark.parametrize(
    ("declared", "more", "file", "words"),
    [
        ("{bestiary: monstr}", {}, "game.yaml", 'did you mean "monster"'),
        ("{bestiary: monster, ../up: card}", {}, "game.yaml", "no folder"),
        ("{bestiary: }", {}, "game.yaml", "needs a value"),
        ("[bestiary]", {}, "game.yaml", "must be a set of keys"),
        ("{bestiary: monster", {}, "game.yaml", "does not end"),
        ("{bestiary: monster}", {"bestiary/a.yaml": "hp: x"}, "bestiary/a.yaml", "whole number"),
        ("{bestiary: monster}", {"bestiary/a.json": "{}"}, "bestiary/a.json", "not read"),
        ("{bestiary: monster}", {"bestiary/z/red.yaml": "hp: 1"}, "bestiary/z/red.yaml", "already"),
        (
            "{bestiary: monster}",
            {"bestiary/giant-rat.yaml": "hp: ["},
            "bestiary/giant-rat.yaml",
            "does not end",
        ),
    ],
)
def test_a_fault_about_a_declared_folder_comes_once(tmp_path, declared, more, file, words):
    (fault,) = faults(bestiary(tmp_path, declared, more))
    assert fault["file"] == file
    assert words in f"{fault['message']} {fault['hint']}"
