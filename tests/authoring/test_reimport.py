"""`import --force` replaces the sheet's own entries, and nothing else."""

from textwrap import dedent

import pytest

from support import contents, load, run, write_game

HEAD = "# yaml-language-server: $schema=build/demo/schema.json\n"


def imported(folder, sheet, *options, name="cards.csv"):
    (folder / name).write_text(sheet)
    return run(folder, "import", name, "--kind", "card", "--force", *options)


def edit(folder, old, new):
    text = (folder / "cards.yaml").read_text()
    assert old in text
    (folder / "cards.yaml").write_text(text.replace(old, new))


def ids(folder):
    return load(folder).game.catalogues["card"].ids


def refused(folder, sheet, *options):
    (folder / "cards.csv").write_text(sheet)
    before = contents(folder)
    result = imported(folder, sheet, *options)
    assert (result.exit_code, contents(folder)) == (1, before)
    return result.stderr


def test_a_new_game_keeps_all_that_it_had(tmp_path):
    run(tmp_path, "new", ".")
    before = (tmp_path / "cards.yaml").read_text()
    result = imported(tmp_path, "Name\nAxe\nBow\n")
    assert "not in the sheet: Rope, Tent, Local Guide" in result.stdout
    added = before.replace("\ndecks:", "\n  - name: Axe\n\n  - name: Bow\n\ndecks:")
    assert (tmp_path / "cards.yaml").read_text() == added
    result = imported(tmp_path, "Name\nBow\n", name="cards (1).csv")
    assert "no longer has: Axe\n" in result.stdout
    assert (tmp_path / "cards.yaml").read_text() == added.replace("  - name: Axe\n\n", "")
    assert "did not come from it" in refused(tmp_path, "Name\nBow\nRope\n")


@pytest.mark.parametrize("name", ["game.yaml", "./game.yaml", "a/../game.yaml", "schemas/a.yaml"])
def test_settings_and_schemas_are_no_place_for_entries(tmp_path, name):
    write_game(tmp_path, {"schemas/a.yaml": "x-plural: things\nproperties: {}"})
    assert "cannot hold entries" in refused(tmp_path, "Name\nA\n", "--to", name)


def test_a_changed_sheet_changes_only_its_own_values(tmp_path):
    imported(write_game(tmp_path, {}), "Name,Suit,Qty,Text\nA,x,1,One\nB,y,2,Two\nC,z,3,Three\n")
    typed = """\
        _shared: &shared {flavour: Old.}
        cards: # all of them
          - name: A # first
            suit: x
            count: 1 # for now
            # Reword this.
            text: One # short
            flavour: &mine Mine.

          - {name: Own, <<: *shared, text: *mine}

          # About B.
          - name: B # going
            count: 2

          # About C.
          - {name: C, id: see, text: "Three", suit: z} # braces
        # The end.
        decks: [{name: All, cards: cards}]
    """
    write_game(tmp_path, {"cards.yaml": typed})
    result = imported(tmp_path, 'Name,Qty,Text\nNew,,\nC,4,Three\nA,5,"One\nMore"\n')
    assert result.exit_code == 1 and "changing others" in result.stderr
    assert imported(tmp_path, 'Name,Qty,Text\nA,5,"One\nMore"\nC,4,Three\nNew,,\n').exit_code == 0
    assert (tmp_path / "cards.yaml").read_text() == dedent("""\
        _shared: &shared {flavour: Old.}
        cards: # all of them
          - name: A # first
            count: 5 # for now
            # Reword this.
            text: |- # short
              One
              More
            flavour: &mine Mine.

          - {name: Own, <<: *shared, text: *mine}

          # About B.
          # going

          # About C.
          - name: C
            count: 4
            id: see
            text: "Three"
            # braces

          - name: New
        # The end.
        decks: [{name: All, cards: cards}]
    """)


def test_a_file_that_only_imports_touched_is_as_a_first_import_writes_it(tmp_path):
    first, second = (write_game(tmp_path / name, {}) for name in "ab")
    imported(first, "Name,Qty,Text\nA,1,One\nB,,Two\nC,3,\nD,4,Four\n")
    for folder in (first, second):
        imported(folder, 'Name,Qty,Text\nE,1,\nC,3,"Now\n\nText"\nB,2,Two\n')
    assert (first / "cards.yaml").read_text() == (second / "cards.yaml").read_text()


@pytest.mark.parametrize(
    ("old", "new", "sheet", "words"),
    [
        ("text: One", "text: &one One", "A,Changed\nB,Two", "the anchor &one"),
        ("text: One", "text: &one One", "B,Two", "the anchor &one"),
        ("text: One", "flavour: Mine.", "B,Two", 'has a "flavour" of its own'),
        ("text: One", "text: [One", "A,One", "yaml-syntax"),
        ("\n  - name: B", "---\ncards:\n  - name: B", "A,One", "two lists"),
    ],
)
def test_what_would_be_lost_stops_the_import(tmp_path, old, new, sheet, words):
    imported(write_game(tmp_path, {}), "Name,Text\nA,One\nB,Two\n")
    edit(tmp_path, old, new)
    assert words in refused(tmp_path, f"Name,Text\n{sheet}\n")


def test_added_keys_do_not_move_to_another_numbered_row(tmp_path):
    imported(write_game(tmp_path, {}), "Name,Text\nA,One\nA,Two\n")
    edit(tmp_path, "text: One", "text: One\n    flavour: Mine.")
    assert "a column called Id" in refused(tmp_path, "Name,Text\nA,Zero\nA,One\nA,Two\n")


def test_two_sheets_share_a_file(tmp_path):
    imported(write_game(tmp_path, {}), "Name\nA\nB\n")
    imported(tmp_path, "Name\nX\nY\n", name="more.csv")
    imported(tmp_path, "Name\nB\nC\n")
    assert ids(tmp_path) == ("b", "c", "x", "y")


def test_with_no_record_rows_are_updated_and_nothing_is_removed(tmp_path):
    text = f"{HEAD}cards:\n  - name: A\n    text: One\n\n  - name: B\n"
    result = imported(write_game(tmp_path, {"cards.yaml": text}), "Name,Text\nA,Changed\n")
    assert "not in the sheet: B\n" in result.stdout
    assert (tmp_path / "cards.yaml").read_text() == text.replace("One", "Changed")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (b"", b"cards:\n  - name: A\n"),
        (b"cards: [] # soon", b"cards: # soon\n  - name: A\n"),
        (b"cards:\r\nterms: []\r\n", b"cards:\r\n  - name: A\r\nterms: []\r\n"),
        (b"terms: []\n", b"terms: []\n\ncards:\n  - name: A\n"),
        (
            b"cards:\n- name: Z\n  text: |\n    # z\n",
            b"cards:\n- name: Z\n  text: |\n    # z\n\n- name: A\n",
        ),
    ],
)
def test_files_as_people_type_them(tmp_path, before, after):
    assert imported(write_game(tmp_path, {"cards.yaml": before}), "Name\nA\n").exit_code == 0
    assert (tmp_path / "cards.yaml").read_bytes() == after
