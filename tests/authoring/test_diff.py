import re
import subprocess

import pypdfium2
import pytest

from support import run, write_game

OLD = """
    wraiths:
      - name: Malevolence
        rank: 7
        resilience: 2
        abilities:
          - {name: Fear, cost: 3, text: Enemies nearby flee.}
      - {name: Wisp, rank: 2, text: It drifts across the field and deals 1 damage to all it meets.}
      - {name: Gloom, rank: 3, text: It dims the lamps.}
      - {name: Shade, rank: 4}
      - {name: Stays, rank: 5}
    tables:
      - {name: Omens, roll: d2, rows: [Crows, Owls]}
    rules:
      - {id: hit, result: d6 >= 4}
    decks:
      - {name: All, cards: wraiths}
"""
NEW = (
    OLD.replace("resilience: 2", "resilience: 3")
    .replace("cost: 3", "cost: 4")
    .replace("1 damage", "2 damage")
    .replace("Gloom", "Dusk *")
    .replace("Shade, rank: 4", "Hound, rank: 6, count: 2")
    .replace("Owls", "Bats")
    .replace("d6 >= 4", "d6 >= 5")
)
ERRATA = """\
Demo: 9 changes

Wraiths
  Malevolence: Resilience 2 to 3
  Malevolence: Abilities Fear Cost 3 to 4
  Wisp: Text "…field and deals 1 damage to all…" to "…field and deals 2 damage to all…"
  Gloom: renamed Dusk *
  Hound: added
  Shade: removed

Tables
  Omens: Rows 2 "Owls" to "Bats"

Rules
  Hit: Result "d6 >= 4" to "d6 >= 5"

Decks
  All: Cards gains Dusk *, 2 × Hound and loses Gloom, Shade
"""


@pytest.fixture
def versions(tmp_path):
    for name, text in (("old", OLD), ("new", NEW)):
        write_game(tmp_path / name, {"all.yaml": text})
    return tmp_path


def test_errata_in_words(versions):
    assert run(versions, "diff", "old", "new").stdout == ERRATA
    assert run(versions, "diff", "old", "old").stdout == "Demo: no changes\n"


def test_markdown_keeps_text_as_text(versions):
    lines = run(versions, "diff", "old", "new", "--format", "markdown").stdout.splitlines()
    assert lines[:5] == [
        "# Demo: errata",
        "",
        "## Wraiths",
        "",
        "- **Malevolence**: Resilience 2 to 3",
    ]
    assert "- **Gloom**: renamed Dusk \\*" in lines


def test_git_revisions(versions):
    def git(*words):
        author = ["-c", "user.name=Test", "-c", "user.email=test@example.com"]
        subprocess.run(["git", *author, *words], cwd=versions, check=True, capture_output=True)

    git("init")
    (versions / "old/.gitattributes").write_text("all.yaml export-ignore\n")
    git("add", "old")
    git("commit", "-m", "First")
    write_game(versions / "old", {"all.yaml": NEW})
    assert run(versions / "old", "diff", "HEAD", ".").stdout == ERRATA
    write_game(versions / "new", {"game.yaml": "id: other\nname: Other"})
    git("add", "new")
    git("commit", "-m", "Another game")
    assert run(versions, "diff", "HEAD", "old").stdout == ERRATA
    assert run(versions, "diff", "HEAD", ".", "--game", "old").stdout == ERRATA
    git("commit", "-am", "Second")
    assert run(versions, "diff", "HEAD~1", "HEAD", "--game", "old").stdout == ERRATA
    assert run(versions, "diff", "nowhere", "HEAD").exit_code == 2
    git("diff", "--exit-code", "HEAD")
    git("diff", "--exit-code", "--cached")


def test_only_changed_cards_are_reprinted(versions):
    assert "5 cards to reprint" in run(versions, "diff", "old", "new", "--cards").stderr
    sheet = versions / "build/demo/reprints/all.pdf"
    with pypdfium2.PdfDocument(sheet) as pdf:
        (text,) = (page.get_textpage().get_text_range() for page in pdf)
    counts = [text.count(name) for name in ("Malevolence", "Wisp", "Dusk", "Hound", "Stays")]
    assert counts == [1, 1, 1, 2, 0]
    assert "No card" in run(versions, "diff", "new", "new", "--cards").stderr
    assert not sheet.exists()


def test_a_moved_row_and_a_changed_number_in_a_list(tmp_path):
    text = """
        custom_dice: [{name: Dull, faces: [1, 1, 2, 2, 3, %d]}]
        tables: [{name: Sky, roll: d6, rows: [{roll: %s, text: Fog}, {roll: %s, text: Sun}]}]
    """
    write_game(tmp_path / "old", {"a.yaml": text % (3, "1-2", "3-6")})
    write_game(tmp_path / "new", {"a.yaml": text % (4, "1-3", "4-6")})
    assert re.findall("(?m)^  (.*)", run(tmp_path, "diff", "old", "new").stdout) == [
        "Dull: Faces 1, 1, 2, 2, 3, 3 to 1, 1, 2, 2, 3, 4",
        "Sky: Rows 1–2 to 1–3: Fog",
        "Sky: Rows 3–6 to 4–6: Sun",
    ]


@pytest.mark.parametrize(
    ("old", "new", "is_renamed"),
    [
        ("Fireball, cost: 3", "Heal, cost: 3", False),
        ("Fireball, cost: 3, tags: [rare]", "Heal, cost: 3, tags: [rare]", False),
        ("Fireball, text: Draw 1.", "Heal, text: Draw 1.", False),
        ("Seal", "Heal", False),
        ("Firebal, cost: 3", "Fireball, cost: 3", True),
        ("Heal", "Lesser Heal", True),
        ("Fireball, text: Deal 3.", "Inferno, text: Deal 3.", True),
        ("Imp, cost: 3, speed: 4, tags: [a]", "Sprite, cost: 3, speed: 4, tags: [a]", True),
        ("Fireball, id: a, cost: 3", "Heal, id: a, cost: 3", True),
    ],
)
def test_equal_fields_alone_make_no_rename(tmp_path, old, new, is_renamed):
    schema = "x-plural: powers\nproperties: {cost: {type: integer}, speed: {type: integer}}"
    for name, entry in (("old", old), ("new", new)):
        powers = f"powers: [{{name: Peek, text: Draw 1.}}, {{name: {entry}}}]"
        write_game(tmp_path / name, {"schemas/power.yaml": schema, "a.yaml": powers})
    old, new = old.partition(",")[0], new.partition(",")[0]
    assert re.findall("(?m)^  (.*)", run(tmp_path, "diff", "old", "new").stdout) == (
        [f"{old}: renamed {new}"] if is_renamed else [f"{new}: added", f"{old}: removed"]
    )
