"""Numbers keep their order in text that runs from right to left."""

import re
from xml.etree.ElementTree import Element, fromstring, tostring

import pypdfium2
import pytest

from rulewright.emit.html.books.graphs import graph
from rulewright.emit.html.right_to_left import keep_number_order
from rulewright.model.printing import Grid
from support import build, write_game

GAME = {
    "game.yaml": "id: demo\nname: Demo\nlanguage: he",
    "a.yaml": """
        tables:
          - name: Luck
            roll: d6
            rows: [{roll: 1, text: Save 3+}, {roll: 2-4, text: "7-9"}, {roll: 5+, text: "+8"}]
        spells:
          - name: Split
            text: "Roll **12**-**14**, **add 6**+ or -`31` and *3d8*+**1 more**"
        decks: [{name: Deck, cards: tables + spells}]
        """,
}


def seen(pdf):
    """The characters of each line as they stand on the paper, from left to right."""
    lines = {}
    with pypdfium2.PdfDocument(pdf) as document:
        for number, page in enumerate(document):
            text = page.get_textpage()
            for index in range(text.count_chars()):
                left, bottom, *_ = text.get_charbox(index, loose=True)
                letter = chr(pypdfium2.raw.FPDFText_GetUnicode(text, index)).strip()
                lines.setdefault((number, round(bottom)), []).append((left, letter))
    return " ".join("".join(letter for _, letter in sorted(line)) for line in lines.values())


def test_numbers_keep_their_order_on_cards_and_in_books(tmp_path):
    built = build(write_game(tmp_path, GAME), "--only", "books", "--only", "decks")
    for file in ("rulebook.pdf", "decks/deck.pdf"):
        text = seen(built / file)
        wanted = ("2–4", "5+", "7-9", "+8", "Save3+", "12-14", "6+", "-31", "3d8+1")
        assert [one for one in wanted if one not in text] == []


@pytest.mark.parametrize(
    "text",
    [
        "גלגל «2d6+1» או «1d4 - 1», ואז «5+» או «2-4».",
        'טווח «6"», «-1» או «+2», «<1%», «3+/5+», «(2d6+1)×10»',
        'ב-5 תורות, "דרגה 6" ושלב 1 - 3 קלפים, 1.5',
    ],
)
def test_what_is_kept_together_in_running_text(text):
    paragraph = Element("p")
    paragraph.text = text.replace("«", "").replace("»", "")
    for _ in range(2):
        keep_number_order(paragraph.text, paragraph)
    shown = {0x2066: "«", 0x2069: "»", 0x2060: None, 0xA0: " "}
    assert paragraph.text.translate(shown) == text


@pytest.mark.parametrize(
    ("html", "gathered"),
    [
        ("גלגל <b>2</b>-<b>4</b>.", "גלגל «<b>2</b>-<b>4</b>»."),
        ('<a id="x">גלגל <i>5</i></a>+ או', '<a id="x">גלגל </a>«<a><i>5</i></a>+» או'),
        ("<i>א <b>5</b>+ ב +<b>1 ג</b></i>", "<i>א «<b>5</b>+» ב «+<b>1</b>»<b> ג</b></i>"),
        ('"דרגה <b>6</b>" ב-<b>5</b> 2<br />-4', None),
        ("<span>1</span><span>2</span>", None),
    ],
)
def test_notation_that_markup_splits_is_gathered(html, gathered):
    paragraph = fromstring(f'<p dir="rtl">{html}</p>')
    for _ in range(2):
        keep_number_order("rtl", paragraph)
        text = re.sub("[\u2060\u2066\u2069]", "", tostring(paragraph, "unicode"))
        text = re.sub('<span dir="ltr".*?>(.*?)</span>', r"«\1»", text)
        assert text == f'<p dir="rtl">{gathered or html}</p>'


def test_a_graphs_hebrew_labels_are_not_left_to_the_drawing():
    grid = Grid("תוצאה", ("סיכוי",), ("−1",), ((1,),), (("1",),))
    drawing, _, rest = graph(grid, "bars").partition("</svg>")
    assert ">−1</text>" in drawing and "תוצאה" not in drawing
    assert ">תוצאה</span>" in rest and ">סיכוי</span>" in rest
