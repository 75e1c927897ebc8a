"""CSS that would be passed over in silence is reported at its line, and harmless CSS is not."""

import pytest

from print.card_support import (
    deck_of,
    has_colour,
    image,
    picture_of,
    places,
    printed,
    refused,
    text_of,
)
from rulewright import library
from support import faults, write_game

IGNORED = {
    "h1 { font-family: Sorce Serif }": 'the game has no font "Sorce Serif"',
    'p { font-family: var(--sans), "Sorce Serif 4", serif }': 'no font "Sorce Serif 4"',
    "p { font: italic bold 9pt/1.2 Garamond, serif }": 'no font "Garamond"',
    "p { font: large Garamond }": 'no font "Garamond"',
    ":root { --heading-font: Cinzel }": 'no font "Cinzel"',
    '@page { @top-left { font-family: "Source Sans 3", sans-serf } }': 'no font "sans-serf"',
    "h1 { -webkit-text-stroke: 1pt black }": '"-webkit-text-stroke" works only in a browser',
    "h1 { -moz-column-count: 2 }": '"-moz-column-count" works only in a browser',
    "@page { size: 5in 8in }": "CSS cannot set the size of a page",
    "@media print { @page rulebook { MARGIN-TOP: 3cm } }": "overruled by the standard margins",
    "@page { p { color: red } }": "cannot be used inside @page",
    "p { @media print { color: red } }": "@media cannot be used inside another rule",
    "@media pritn { p { color: red } }": 'there is no medium "pritn"',
    ":root { --text-size: 12pt }": '"--text-size" is overruled',
    "p { font-family: var(--sanss) }": 'there is no variable "--sanss"',
    ".face.back { border: 2mm solid }": '"border" cannot be set on a whole card',
}
HARMLESS = """
    @import "../fonts.css"; /* font-family: Nothing; url(gone.png); -webkit-box: 1 */
    h1 { font: bold 12pt/1.1 own, var(--serif); -webkit-hyphens: auto; hyphens: auto }
    p { font: inherit; font-family: "source sans 3", sans-serif; -webkit-font-smoothing: none }
    p { --gap: 1mm; margin: var(--gap) var(--gaps, 0) }
    p::after { content: "url(gone.png)" } .face main, .face::before { border: 1pt solid }
    * { border: 0 } div { border-color: red } .kind-card { border: none }
    .kind-card:not(.face), .kind-other, .kind-card::after, .kind-card main { border: 1pt solid }
    @page rulebook { margin: 2cm !important; @top-left { margin: 1mm } }
"""


def test_each_is_reported_at_its_line(tmp_path):
    found = faults(write_game(tmp_path, {"templates/custom.css": "\n".join(IGNORED)}))
    assert [(one["line"], one["severity"]) for one in found] == [
        (line, "error") for line in range(1, len(IGNORED) + 1)
    ]
    for one, message in zip(found, IGNORED.values(), strict=True):
        assert message in one["message"]


def test_templates_and_the_files_that_they_bring_in_are_checked(tmp_path):
    files = {
        "templates/card/card.html": """
            {% if card.name -%}

            <link rel="stylesheet" href="linked.css">{# a
            note #}<style>h1 { font-family: {{ card.name }} }
            h2 { -webkit-text-stroke: 1pt }</style>
            <p class="{{ 'a' }}"
               style="font-family: Lost">{% endif %}</p>
        """,
        "linked.css": "@import 'deeper/imported.css';",
        "deeper/imported.css": "p { color: red }\n@page { size: a5 }",
    }
    found = {(one["file"], one["line"]) for one in faults(write_game(tmp_path, files))}
    template = "templates/card/card.html"
    assert found == {(template, 5), (template, 7), ("deeper/imported.css", 2)}


ON_A_CARD = [
    ".kind-card { border: 2mm solid red }",
    "p, div.kind-card:not(.back) { height: 40mm }",
    "[class*=kind-] { border-top-width: 1mm }",
    "body > div:has(h1) { width: 40mm }",
    "@media print { :is(.kind-other, .kind-card) { opacity: .5 !important } }",
]


def test_a_border_or_size_is_refused_by_any_selector_that_matches_a_card(tmp_path):
    files = {
        "templates/custom.css": "\n".join(ON_A_CARD),
        "templates/card/card.html": "<h1>A</h1>\n<style>.kind-card { width: 3cm }</style>",
    }
    said = refused(tmp_path, deck_of(["name: One", "name: Two"], **files))
    assert sorted(places(said)) == [
        ("bad-css", "templates/card/card.html", 2),
        *(("bad-css", "templates/custom.css", line) for line in range(1, len(ON_A_CARD) + 1)),
    ]
    assert '"border" cannot be set on a whole card' in said


def test_a_spare_font_of_the_computer_is_only_a_warning(tmp_path):
    css = "p { font-family: var(--serif), Georgia, serif }"
    (found,) = faults(write_game(tmp_path, {"templates/custom.css": css}))
    assert (found["code"], found["severity"]) == ("unknown-font", "warning")


def test_harmless_css_prints(tmp_path):
    files = {
        "templates/custom.css": HARMLESS,
        "fonts.css": "@font-face { src: url(own.ttf); font-family: Own }",
        "own.ttf": (library.TEMPLATES / "fonts" / "SourceSerif4-It.ttf").read_bytes(),
    }
    assert "Title" in text_of(printed(tmp_path, deck_of(["name: Title"], **files)))
    assert faults(tmp_path) == []


@pytest.mark.parametrize("imported", [False, True])
@pytest.mark.parametrize(
    "css",
    [
        "main { background-image: url(../art/é.png), linear-gradient(var(--ink), white) }",
        "main { --art: URL( '../art/é.png' ); background: var(--art) }",
        'main { --cut: 1;\r\n border: 9mm solid; border-image: url("../art/é.png") var(--cut) }',
    ],
)
def test_an_address_beside_a_variable_starts_from_its_sheet(tmp_path, css, imported):
    files = {"art/é.png": image("lime"), "templates/custom.css": css}
    if imported:
        files |= {"templates/custom.css": '@import "../more/more.css";', "more/more.css": css}
    assert has_colour(picture_of(printed(tmp_path, deck_of(["name: A"], **files))), (0, 255, 0))
