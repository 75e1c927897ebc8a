"""Text that YAML would cut at a "#" or a comma, and anchors that its parser refuses."""

import pytest

from rulewright.diagnostics import SourceFile
from rulewright.source.reader import read_documents
from support import faults, load, report, write_game

CUT = [
    "text: Gain gold equal to the # of cards.",
    "text: Gain gold equal to the  # of cards",
    "text: # of cards is 3.",
    "text: # cards are drawn.",
    "text: Draw. # of cards is 3.",
    "text: Roll # dice",
    "text: Damage equals # rolled",
    "text: Go to room # 3 and rest",
    "text: Ziehe # Karten.",
    "text: Gain gold equal to the # of\n      cards in your hand.",
    "text: # of cards\n      is 3.",
    "text: Gain gold equal to the\n      # of cards.",
    "suit: Room # 3",
    "suit: Room # 3: The Crypt",
    "suit: Highest # of wins",
    "suit: Gain gold for # cards.",
    "tags: [red, Room # 3, blue]",
    "tags:\n      - Room # 3",
]
COMMENTS = [
    ("text: Draw a card. # too strong?", "Draw a card."),
    ("text: Draw a card. # 3 was too many.", "Draw a card."),
    ("text: Draw a card # nerfed in v2", "Draw a card"),
    ("text: Draw a card  # It was two.", "Draw a card"),
    ("text: Draw a card # TODO: find a better effect.", "Draw a card"),
    ("text: Flying # keyword", "Flying"),
    ("text: # TODO", ""),
    ("text: # write this later", ""),
    ("text: # shortened\n      Draw.", "Draw."),
    ("text: Draw.\n    # of these we need more", "Draw."),
    ('text: "The # of cards." # quoted', "The # of cards."),
    ("text: >- # folded\n      The # of cards.", "The # of cards."),
    ("suit: Rope # 3 copies", "Rope"),
    ("suit: Rope # of course", "Rope"),
    ("suit: Ring of Fire # Needs art.", "Ring of Fire"),
    ("suit: Plan A # or B", "Plan A"),
    ("suit: Room  # 3", "Room"),
    ("suit: hearts # 13", "hearts"),
    ("suit: 1.0 # 2024", "1.0"),
    ("suit: C# # a note", "C#"),
]


def card(line):
    return {"c.yaml": f"cards:\n  - name: A\n    {line}\n    rank: x\n"}


@pytest.mark.parametrize("line", CUT)
def test_text_that_reads_on_past_a_hash_is_reported_there(tmp_path, line):
    (fault,) = faults(write_game(tmp_path, card(line)))
    before = f"    {line}".partition("#")[0].split("\n")
    assert (fault["line"], fault["column"]) == (2 + len(before), len(before[-1]) + 1)
    assert fault["message"] == 'YAML drops everything from this "#" to the end of the line'


@pytest.mark.parametrize(("line", "value"), COMMENTS)
def test_a_comment_after_a_finished_value_is_a_comment(tmp_path, line, value):
    (read,) = load(write_game(tmp_path, card(line))).game.catalogues["card"]
    assert getattr(read, line.partition(":")[0]) == value


def test_a_cut_name_and_a_cut_cell(tmp_path):
    charts = "charts:\n  - name: C\n    rows: {a: [1]}\n    columns:\n      - Room # 3\n"
    write_game(tmp_path, {"c.yaml": f"cards:\n  - name: Room # 3\n{charts}"})
    assert [(one["line"], one["code"]) for one in faults(tmp_path)] == [
        (2, "lost-text"),
        (7, "lost-text"),
    ]


def read(text):
    return read_documents(SourceFile("f.yaml", text))


def test_a_number_split_in_a_row(tmp_path):
    table = "tables:\n  - name: T\n    roll: d2\n    rows: [You find 1,000 gold, Nothing]\n"
    assert report(write_game(tmp_path, {"t.yaml": table})) == (
        "error[lost-text]: YAML splits the number at this comma\n"
        "  --> t.yaml:4:22\n"
        "   |\n"
        " 4 |     rows: [You find 1,000 gold, Nothing]\n"
        "   |                      ^\n"
        "   = put text in quotes, and write a number as 1000 or 1.5; "
        "if these are two values, put a space after the comma\n"
    )


@pytest.mark.parametrize(
    "marked",
    [
        "[You find 2^500 gold,Nothing]",
        "[$1^500]",
        "[1^000]",
        "[500, 1^500, 750]",
        "[1^500,000 gold, Nothing]",
        "[2^500gp, 10gp]",
        "[Move 1^5 m, Stay]",
        "[0^5, 1, 2]",
        "[Draw 1^ then discard, Nothing]",
        "[A door opens^ slowly., The ford floods.]",
        "[Sword (sharp^ heavy), Axe]",
        "{cost: 1^000, name: A}",
        "{text: You find 1^000 gold}",
        "{weight: 1^5}",
        "{text: Name a rank^ suit}",
        "{harm: max(1^ harm - x)}",
    ],
)
def test_a_comma_inside_a_value_is_one_fault(marked):
    (fault,) = read(marked.replace("^", ",")).diagnostics
    assert (fault.code, fault.span.start) == ("lost-text", marked.index("^"))


@pytest.mark.parametrize(
    "text",
    [
        "[1,2,3]",
        "[100,200,300]",
        "[50,100,150]",
        "[1, 100, 250]",
        "[1,2,3, 4,5,6]",
        "[1,1, 5,5]",
        "[001,002,003]",
        "[80,90,00]",
        "[1-99,100-199]",
        "[1d6,2d6, 3,1d8]",
        "[A,2,3,J]",
        "[50 gold,100 gold]",
        "[Room 1,Room 2]",
        '["1,000 gold", Nothing]',
        "[Sword, shield, rope and hook]",
        "[Sword (sharp), Axe]",
        "{a: 1,b: 2}",
        "{a: 1,200: 2}",
        "{a: 1, b: }",
    ],
)
def test_a_comma_between_values_is_no_fault(text):
    outcome = read(text)
    assert not outcome.diagnostics
    assert len(outcome.value[0]) == text.replace('"1,', "").count(",") + 1


@pytest.mark.parametrize("name", ["bird.text", "table:birds", "a/b", "épée", "鳥", "x+1", "plain"])
def test_any_anchor_is_read(name):
    twin = f"{name[:-1]}."
    outcome = read(
        f"a: &{name} A bird\nb: &{twin}\n  k: v\nc: [*{name}, *{twin}]\nd:\n  <<: *{twin}\n"
        f'e: Tom &{name} *{name}\nf: "so &{name}"\ng: |\n  &{name} x\n'
    )
    assert not outcome.diagnostics
    assert outcome.value == [
        {
            "a": "A bird",
            "b": {"k": "v"},
            "c": ["A bird", {"k": "v"}],
            "d": {"k": "v"},
            "e": f"Tom &{name} *{name}",
            "f": f"so &{name}",
            "g": f"&{name} x\n",
        }
    ]


def test_such_an_anchor_is_not_blamed_for_a_later_fault():
    (fault,) = read("a: &bird.text A\nb: *bird.text\nc: Word: Kill\n").diagnostics
    assert fault.span.line == 3


def test_such_an_anchor_that_nothing_uses_may_be_a_lost_word(tmp_path):
    (fault,) = faults(write_game(tmp_path, card("text: &c. and so on")))
    assert (fault["code"], fault["column"]) == ("lost-text", 11)
