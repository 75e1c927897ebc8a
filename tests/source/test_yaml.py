"""YAML as people type and save it."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from rulewright.diagnostics import SourceFile
from rulewright.diagnostics.render import as_text
from rulewright.source.reader import read_documents
from support import faults, load, report, write_game

CLEAN = "cards:\n  - name: Élan\n    text: >-\n      One\n      two.\n    count: 2\n"


def card(folder, text):
    (only,) = load(write_game(folder, {"cards.yaml": text})).game.catalogues["card"]
    return only


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        b"\xfe\xff" + CLEAN.encode("utf-16-be"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        f"---\n{CLEAN}...\n".encode(),
        f"---\n---\n{CLEAN}---\ncards:\n".encode(),
        CLEAN.replace("count: 2", "count:\t2  # two").encode(),
        CLEAN.replace("count: 2", 'count: "2"\n    tags:\n    image:').encode(),
        b"_shared: &both {count: 2, text: no}\n" + CLEAN.replace("count: 2", "<<: *both").encode(),
    ],
)
def test_a_file_as_people_save_it_reads_as_the_clean_one(tmp_path, saved):
    read = card(tmp_path, saved)
    assert (read.id, read.name, read.text, read.count) == ("elan", "Élan", "One two.", 2)


@pytest.mark.parametrize("typed", ["no", "3:10", "010", "1.10", "+1", "2018-13-45", "Null", "0x1F"])
def test_text_stays_as_typed(tmp_path, typed):
    assert card(tmp_path, f"cards:\n  - name: A\n    suit: {typed}\n").suit == typed


def test_a_leading_zero_is_not_octal(tmp_path):
    assert card(tmp_path, "cards:\n  - {name: A, count: 010}\n").count == 10


def test_empty_files_and_editors_leftovers_are_passed_over(tmp_path):
    junk = ["cards.yaml~", "#cards.yaml#", ".#cards.yaml", "~$cards.yaml", "cards.yaml.bak"]
    files = dict.fromkeys([*junk, "_drafts/old.yaml"], "{{{")
    folder = write_game(tmp_path / "mon jeu été", {**files, "a.yaml": "", "b c/é.YML": CLEAN})
    assert load(folder).game.catalogues["card"].ids == ("elan",)


@pytest.mark.parametrize(
    ("line", "column", "cause"),
    [
        ("text: Deal 2 #damage", 18, 'from this "#"'),
        ("text: #ff0000", 11, 'from this "#"'),
        ("text: >5", 11, "empty block"),
        ("text: &dagger text", 11, "starts with &"),
        ("text: ! Boom", 11, "starts with !"),
        ("name: Again", 5, "given twice"),
        ("text: Power Word: Kill", 21, "a colon and a space"),
        ("text: *bold* text", 11, "start with *"),
        ("text: **bold** text", 11, "start with *"),
        ("text: [[spell:fly]] text", 11, "this ["),
        ("text: [[spell:fly]]", 11, "must be text"),
        ("text: {{ x }}", 11, "a bracket"),
        ("text: 'Tis true", 11, "opening quote"),
        ('text: "Run" she said', 11, "opening quote"),
        ("text: “Note: this”", 11, "curly quotes"),
        ('text: "C:\\games"', 14, "backslash"),
        ("text: - 1 attack", 11, "start with -"),
        ("text:no space", 5, "neither a key"),
        ("text:\xa0pasted", 10, "special space"),
        (" text: deeper", 6, "line up"),
        ("text: bell\a", 15, "control character"),
        ("count: 1,000", 12, "whole number"),
    ],
)
def test_each_trap_is_one_fault_at_its_place(tmp_path, line, column, cause):
    text = f"cards:\n  - name: A\n    {line}\n    rank: x\n"
    (fault,) = faults(write_game(tmp_path, {"cards.yaml": text}))
    assert (fault["line"], fault["column"]) == (3, column)
    assert cause in fault["message"]


@pytest.mark.parametrize(("indent", "cause"), [("\t", "a tab"), ("\xa0" * 4, "special space")])
def test_odd_indents_are_named(tmp_path, indent, cause):
    text = f"cards:\n  - name: A\n{indent}text: B\n"
    (fault,) = faults(write_game(tmp_path, {"cards.yaml": text}))
    assert fault["line"] == 3
    assert cause in f"{fault['message']} {fault['hint']}"


def test_an_apostrophe_closed_lines_later_is_blamed_where_it_opens(tmp_path):
    text = "cards:\n  - name: A\n    text: 'Tis true\n  - name: B\n    text: It's so\n"
    (fault,) = faults(write_game(tmp_path, {"cards.yaml": text}))
    assert (fault["line"], fault["column"]) == (3, 11)


def test_a_comma_in_braces(tmp_path):
    write_game(tmp_path, {"c.yaml": "cards:\n  - {name: A, text: Draw 1, then discard}"})
    assert report(tmp_path) == (
        'error[unknown-key]: a card has no key "then discard"\n'
        "  --> c.yaml:2:29\n"
        "   |\n"
        " 2 |   - {name: A, text: Draw 1, then discard}\n"
        "   |                             ^^^^^^^^^^^^\n"
        "   = a comma ends a value inside { }: put the text before it in quotes\n"
    )


def test_a_colon_in_a_plain_row(tmp_path):
    text = "tables:\n  - name: T\n    rows:\n      - Power Word: Kill\n"
    (fault,) = faults(write_game(tmp_path, {"t.yaml": text}))
    assert fault["line"] == 4
    assert "quotes" in fault["hint"]


def test_a_legacy_encoding_is_refused_at_its_line(tmp_path):
    write_game(tmp_path, {"c.yaml": CLEAN.encode("cp1252")})
    assert report(tmp_path) == (
        "error[encoding]: this file is not saved as UTF-8\n"
        "  --> c.yaml:2:11\n"
        "   |\n"
        " 2 |   - name: \ufffdlan\n"
        "   |           ^\n"
        '   = save it again with "Save as", and choose the encoding UTF-8\n'
    )


PIECES = st.sampled_from([*"-:[]{},&*!|>'\"#?%\t\n ", "\n  ", ": ", "- ", "a", "<<", "---", "é😀"])


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.lists(PIECES, max_size=25).map("".join))
@example("{&a \xa0")
def test_any_text_is_read_or_explained(text):
    outcome = read_documents(SourceFile("f.yaml", text))
    assert outcome.value is not None or outcome.diagnostics
    for found in outcome.diagnostics:
        assert 1 <= found.span.line <= text.count("\n") + 1
        assert f"f.yaml:{found.span.line}:" in as_text(found)


TEXT = st.text(st.characters(exclude_categories=("Cs", "Cc", "Cn")), max_size=8)
# PyYAML leaves a no-break space unquoted, and at the start of a key we report it as an indent.
KEYS = TEXT.filter(lambda key: key[:1] == " " or not key[:1].isspace())
TREES = st.recursive(
    TEXT, lambda inner: st.lists(inner) | st.dictionaries(KEYS, inner), max_leaves=8
)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(TREES, max_size=3), st.booleans())
def test_what_pyyaml_writes_is_read_back(tree, flow):
    import yaml

    text = yaml.safe_dump(tree, default_flow_style=flow, allow_unicode=True)
    assert read_documents(SourceFile("f.yaml", text)).value == [tree]


@pytest.mark.parametrize(
    ("entries", "line", "cause"),
    [
        ("  - name: A\n    text: >-\n      Draw one.\n      count: 3", 5, "part of the text above"),
        (
            "  - name: A\n    text: |\n      Draw.\n      tags:\n      - a",
            5,
            "part of the text above",
        ),
        ("  - name: A\n    text: >-\n      Draw.\n      - name: B", 5, "part of the text above"),
        ("  - name: A\n    tags:\n      - red\n        - blue", 5, "part of the one above"),
        (
            "  - name: A\n    text: >-\n      Choose:\n      - one\n      - two",
            5,
            "joins the lines",
        ),
        ("  - &a {id: a}\n  - <<: *a\n    name: B", 4, "already a card"),
        ("  -name: A\n    count: 1", 2, "no space after it"),
        ("    name: A\n    count: 1", 2, 'no "- " before it'),
        ("   - name: A\n    count: 1", 2, "line up with those below"),
        ("- name: A\n    count: 1", 2, "line up with those below"),
        ("  - name: A\n   count: 1", 3, "line up with those above"),
        ("  - name: A\n  - count: 1", 3, 'needs a "name"'),
    ],
)
def test_a_slipped_line_is_one_fault_at_that_line(tmp_path, entries, line, cause):
    (fault,) = faults(write_game(tmp_path, {"c.yaml": f"cards:\n{entries}\n  - name: Z\n"}))
    assert fault["line"] == line
    assert cause in fault["message"]


@pytest.mark.parametrize(
    "text", ["Take the\n      count: it is\n      your score.", "Count: 3", "note: 3"]
)
def test_a_colon_in_a_block_is_otherwise_text(tmp_path, text):
    read = card(tmp_path, f"cards:\n  - name: A\n    text: >-\n      {text}\n")
    assert read.text == " ".join(text.split())


def test_a_rules_slipped_input_is_not_also_missed(tmp_path):
    text = "rules:\n  - id: r\n    inputs:\n      a: int\n    b: int\n    result: a + b\n"
    assert [fault["line"] for fault in faults(write_game(tmp_path, {"r.yaml": text}))] == [5]
