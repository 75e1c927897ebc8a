import datetime
import zipfile
from fractions import Fraction
from pathlib import Path

import pytest
from openpyxl import Workbook

from support import load, run, write_game

GAME = {
    "schemas/unit.yaml": """
        x-plural: units
        properties:
          hit_points: {type: integer, minimum: 1}
          speed: {type: number}
          damage: {$ref: damage.yaml}
          side: {type: string, x-ref: faction}
          size: {enum: [small, large]}
          note: {type: string}
    """,
    "schemas/damage.yaml": """
        x-short: "{calibre}/{shots}"
        properties: {calibre: {type: integer}, shots: {type: integer}}
    """,
    "factions.yaml": "factions: [{name: Night Watch}, {id: elf, name: The Elves}]",
}
ROWS = [
    ["Name", "Qty", "Hit Points", "Speed", "Damage", "Side", "Size", "Tags", "Note", "Text"],
    ["Scout", 3, 4, 1.5, "3/10", "Night Watch", "Small", "fast, frail", "no", "Hide: #1\nRun."],
    ["Élan", None, 12, 2, "8/2", "The Elves", "large", None, "010", "*Big*"],
]
EXPECTED = """\
# yaml-language-server: $schema=build/demo/schema.json
units:
  - name: Scout
    count: 3
    hit_points: 4
    speed: 1.5
    damage: 3/10
    side: night_watch
    size: small
    tags: [fast, frail]
    note: 'no'
    text: |-
      Hide: #1
      Run.

  - name: Élan
    hit_points: 12
    speed: 2
    damage: 8/2
    side: elf
    size: large
    note: '010'
    text: '*Big*'
"""


def as_csv(rows, separator=",", ending="\n"):
    return "".join(
        separator.join("" if cell is None else f'"{cell}"' for cell in row) + ending for row in rows
    )


def imported(folder, name, data, *options, kind="unit"):
    write_game(folder, GAME)
    if data is not None:
        (folder / name).write_bytes(data if isinstance(data, bytes) else data.encode())
    return run(folder, "import", name, "--kind", kind, *options)


def workbook(path, **sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)


@pytest.mark.parametrize(
    "data",
    [
        as_csv(ROWS),
        as_csv(ROWS, ending="\r\n").encode("utf-8-sig"),
        as_csv(ROWS, "\t").encode("utf-16"),
        as_csv(ROWS, ";").replace("1.5", "1,5"),
        "sep=;\n" + as_csv(ROWS, ";"),
        "My units, second draft\n\n"
        + as_csv([ROWS[0], [None] * 10, ROWS[1], [], ROWS[0], ROWS[2]]),
        as_csv([["Units"] + [None] * 9, *ROWS]),
        as_csv([[f" {header.upper().replace(' ', '_')} " for header in ROWS[0]], *ROWS[1:]]),
        as_csv([[None, *row, None] for row in ROWS]),
    ],
)
def test_a_csv_as_people_save_it(tmp_path, data):
    result = imported(tmp_path, "u.csv", data)
    assert (result.exit_code, result.stderr) == (0, "")
    assert (tmp_path / "units.yaml").read_text() == EXPECTED


def test_the_yaml_means_what_the_sheet_did(tmp_path):
    imported(tmp_path, "u.csv", as_csv(ROWS))
    scout = load(tmp_path).game.catalogues["unit"]["scout"]
    assert (scout.speed, scout.damage.shots, scout.side.name) == (Fraction(3, 2), 10, "Night Watch")
    assert scout.text == "Hide: #1\nRun."


def test_xlsx_takes_the_sheet_named_after_the_kind(tmp_path):
    workbook(tmp_path / "u.xlsx", Notes=[["todo"]], Units=ROWS)
    assert imported(tmp_path, "u.xlsx", None).exit_code == 0
    assert (tmp_path / "units.yaml").read_text() == EXPECTED


def test_ods(tmp_path):
    def cell(value):
        if isinstance(value, int | float):
            return f'<t:table-cell o:value-type="float" o:value="{value}"/>'
        lines = "".join(f"<x:p>{line}</x:p>" for line in (value or "").split("\n"))
        return f"<t:table-cell>{lines.replace(' ', '<x:s/>')}</t:table-cell>"

    padding = '<t:table-cell t:number-columns-repeated="16000"/>'
    rows = "".join(f"<t:table-row>{''.join(map(cell, row))}{padding}</t:table-row>" for row in ROWS)
    rows += f'<t:table-row t:number-rows-repeated="1000000">{padding}</t:table-row>'
    spaces = {"o": "office", "t": "table", "x": "text"}.items()
    names = " ".join(
        f'xmlns:{key}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for key, name in spaces
    )
    with zipfile.ZipFile(tmp_path / "u.ods", "w") as archive:
        archive.writestr("content.xml", f'<o:d {names}><t:table t:name="A">{rows}</t:table></o:d>')
    assert imported(tmp_path, "u.ods", None).exit_code == 0
    assert (tmp_path / "units.yaml").read_text() == EXPECTED


@pytest.mark.parametrize(
    ("header", "cell", "words"),
    [
        ("Damage", datetime.date(2027, 3, 10), "is a date"),
        ("Note", datetime.date(2027, 3, 10), "is a date"),
        ("Note", "10-Mar", "is a date"),
        ("Note", "#DIV/0!", "no value"),
        ("Note", "=1+1", "no value"),
        ("Qty", "lots", "whole number"),
        ("Hit points", 0, "at least 1"),
        ("Speed", "1,234", "must be a number"),
    ],
)
def test_a_bad_cell_is_named_by_row_and_column(tmp_path, header, cell, words):
    workbook(tmp_path / "u.xlsx", One=[["Name", header], ["A", None], ["B", cell]])
    result = imported(tmp_path, "u.xlsx", None)
    assert result.exit_code == 1
    assert f"row 3, column B ({header}): " in result.stderr
    assert words in result.stderr
    assert result.stderr.count("error[") == 1
    assert not (tmp_path / "units.yaml").exists()


@pytest.mark.parametrize(
    ("name", "data", "words"),
    [
        ("u.csv", "Name,Sped\nA,1\n", 'did you mean "speed"?'),
        ("u.csv", "Name,Note,note\nA,1,2\n", 'column B fills "note" already'),
        ("u.csv", "Name,Note\nA,x,stray\n", "no header"),
        ("u.csv", "Name\nA\nA\n", "already a unit"),
        ("u.csv", 'Name,Note\nA,"open\nB,x\n', "not closed"),
        ("u.csv", "Name\nÉ\n".encode("cp1252"), "UTF-8"),
        ("u.csv", "", "nothing in this file"),
        ("u.xlsx", "Name\n", "not a readable XLSX"),
    ],
)
def test_an_unclear_file_is_refused(tmp_path, name, data, words):
    result = imported(tmp_path, name, data)
    assert result.exit_code == 1
    assert words in result.stderr


def test_columns_can_be_sent_elsewhere_or_left_out(tmp_path):
    data = "Name,Rules,Todo,Damage calibre,Damage shots\nA,Hit.,art,3,1\n"
    imported(tmp_path, "u.csv", data, "--column", "rules=text", "--column", "C=")
    assert (
        (tmp_path / "units.yaml").read_text().endswith("name: A\n    damage: 3/1\n    text: Hit.\n")
    )


def test_a_new_kind_gets_a_schema(tmp_path):
    data = "Title,HP,Bite,Flies,Code,Weight\nBat,2,1d4,yes,007,0.5\nOx,20,2d6+1,no,12,900\n"
    assert imported(tmp_path, "b.csv", data, kind="beastie").exit_code == 0
    bat, _ = load(tmp_path).game.catalogues["beastie"]
    assert (bat.name, bat.hp, bat.bite.highest, bat.flies, bat.code) == ("Bat", 2, 4, True, "007")
    assert bat.weight == Fraction(1, 2)


def test_a_standard_kind_is_extended_with_the_columns_it_lacks(tmp_path):
    imported(tmp_path, "s.csv", "Name,Cost,Level\nFly,1,3\n", kind="spells")
    (fly,) = load(tmp_path).game.catalogues["spell"]
    assert (fly.cost, fly.level, fly.range) == (1, 3, None)


def test_it_overwrites_only_when_told_to(tmp_path):
    imported(tmp_path, "u.csv", "Name\nA\n")
    assert imported(tmp_path, "u.csv", "Name\nB\n").exit_code == 2
    assert load(tmp_path).game.catalogues["unit"].ids == ("a",)
    assert imported(tmp_path, "u.csv", "Name\nA\nB\n", "--force").exit_code == 0
    assert load(tmp_path).game.catalogues["unit"].ids == ("a", "b")


def test_a_last_row_of_totals_is_no_entry(tmp_path):
    result = imported(tmp_path, "u.csv", "Name,Qty\nA,1\nB,2\nTotal,3\n")
    assert "row 4, column A (Name): this last row is left out" in result.stderr
    assert load(tmp_path).game.catalogues["unit"].ids == ("a", "b")


def test_a_point_among_decimal_commas_is_not_guessed(tmp_path):
    result = imported(tmp_path, "u.csv", "Name;Speed\nA;1,5\nB;1.200\n")
    assert (result.exit_code, "row 3, column B (Speed)" in result.stderr) == (1, True)


@pytest.mark.parametrize("name", ["formats.xlsx", "formats.ods"])
def test_merged_and_formatted_cells_as_libreoffice_saves_them(tmp_path, name):
    """Each has a title merged across, a hidden sheet, and a fleet merged down over both ships."""
    result = imported(tmp_path, name, Path(__file__).with_name(name).read_bytes(), kind="ship")
    assert (result.exit_code, result.stderr) == (0, "")
    assert [
        (one.name, one.fleet, one.hit, one.armed, one.code, one.share, one.luck)
        for one in load(tmp_path).game.catalogues["ship"]
    ] == [
        ("A", "Red", "12.5%", True, "007", "1/3", 30),
        ("B", "Red", "50%", False, "012", "1/2", 5),
    ]
