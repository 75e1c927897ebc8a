"""What a template is given, what it cannot reach, and how its mistakes are told."""

import re

import pytest

from print.card_support import (
    deck_of,
    has_colour,
    image,
    picture_of,
    places,
    printed,
    refused,
    sides,
)
from rulewright import library, limits
from rulewright.diagnostics import Fault
from rulewright.emit.html.templating.templates import Templates
from support import REPOSITORY, faults, load, write_game

CARD = "templates/card/card.html"
THINGS = {
    "schemas/thing.yaml": """
        title: Thing
        x-plural: things
        type: object
        properties:
          items: {type: array, items: {type: string}}
          values: {type: integer}
          class: {type: string}
          absent: {type: integer}
          lit: {type: boolean}
          twin: {type: string, x-ref: thing}
        """,
    "a.yaml": """
        things:
          - {name: A<b>, id: a, items: [x, <y>], values: 0, class: rogue, lit: no, twin: b}
          - {name: B, twin: a, text: "**Bold**"}
        tables: [{name: T, roll: 2d2, rows: [Low, Middle, High]}]
        charts: [{name: C, columns: [near, far], rows: {bow: [1, 2]}}]
        """,
}


def render(folder, template, files=THINGS):
    game = load(write_game(folder, files | {"templates/card/x.html": template})).game
    templates = Templates(game, "card")
    first = next(iter(next(iter(game.catalogues.values()))))
    return templates.render("card/x.html", first, card=templates.views.of(first))


def prose(folder, text):
    indented = "".join(f"\n      {line}" for line in text.split("\n"))
    files = {"a.yaml": f"cards:\n  - name: A*b\n    text: |{indented}\n  - {{name: B, text: Bee}}"}
    return re.sub(r">\s+<", "><", render(folder, "{{ card.text }}", files))


@pytest.mark.parametrize(
    ("template", "html"),
    [
        ("{{ card.items }} {{ card.values }} {{ card.class }}", "x, &lt;y&gt; 0 rogue"),
        ("[{{ card.absent }}] {{ card.lit }}", "[] no"),
        ("{{ card.twin.twin.twin.twin }} {{ card.twin.twin == card }}", "A&lt;b&gt; yes"),
        (
            "{{ card.twin.text }}{{ card.twin.text | inline }}",
            "<p><strong>Bold</strong></p><strong>Bold</strong>",
        ),
        ("{{ entries('things') | map(attribute='id') | join }}", "ab"),
        ("{{ 'lit' in card }} {{ 'x' in card }} {{ label(card, 'lit') }}", "yes no Lit"),
        (
            "{% for one in rows(entry('table', 't')) %}"
            "{{ one.totals }} {{ one.chance | percent }} {{ one.row }};{% endfor %}",
            "2 25% Low;3 50% Middle;4 25% High;",
        ),
        ("{{ grid(entry('chart', 'c')).texts[0] }} {{ game.name }}", "1, 2 Demo"),
    ],
)
def test_what_a_template_is_given(tmp_path, template, html):
    assert render(tmp_path, template) == html


def test_a_field_that_is_true_can_be_left_out_of_the_parts(tmp_path):
    files = THINGS | {"a.yaml": "things: [{name: A, lit: yes, tags: [Old]}]"}
    template = "{{ parts(card).keywords | sort }}; {{ parts(card).without('lit').keywords }}"
    assert render(tmp_path, template, files) == "Lit, Old; Old"


@pytest.mark.parametrize(
    "text",
    ["2d6*10 or 1d4*5", "+ 1 attack", "[8 or more]: Burn", "[Fire]: Burn", "snake_case_name"],
)
def test_game_notation_prints_as_typed(tmp_path, text):
    assert prose(tmp_path, text) == f"<p>{text}</p>"


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("<img src=x> & >5", "<p>&lt;img src=x&gt; &amp; &gt;5</p>"),
        (">5 hits", "<p>&gt;5 hits</p>"),
        ("*it* **2*3**", "<p><em>it</em><strong>2*3</strong></p>"),
        ('{{ "*<a>* | b" }} [[card:a_b]]', "<p>*&lt;a&gt;* | b A*b</p>"),
        ("{{ 1 }}. First", "<p>1. First</p>"),
        ("See ![[card:b]] now", "<p>See</p><p><b>B.</b> Bee</p><p>now</p>"),
        (
            "[a](secret.txt) [b](https://example.org)",
            '<p><a>a</a><a href="https://example.org">b</a></p>',
        ),
    ],
)
def test_prose(tmp_path, text, html):
    assert prose(tmp_path, text) == html


def test_entries_that_embed_each_other(tmp_path):
    cards = ['name: A, text: "![[card:b]]"', 'name: B, text: "![[card:a]]"']
    assert {code for code, *_ in places(refused(tmp_path, deck_of(cards)))} == {"circular"}


@pytest.mark.parametrize(
    ("template", "code", "message"),
    [
        ("{{ card.nmae }}", "bad-template", 'a thing has no field "nmae"'),
        ("{{ crad }}", "bad-template", '"crad" is undefined'),
        ("{{ card.absent + 1 }}", "bad-template", "cannot be worked out"),
        ("{{ card._value }}", "bad-template", "has no field"),
        ("{{ card.twin.text._views }}", "bad-template", "may only read"),
        ("{{ parts.__globals__ }}", "bad-template", "may only read"),
        ("{% include '../game.yaml' %}", "bad-template", "there is no template"),
        ("{% include 'card/x.html' %}", "limit", "without end"),
        ("{{ 'x' * 10**10 }}", "limit", "characters"),
        ("{{ 9 ** 999999999 }}", "limit", "characters"),
        ("{{ 'x' | center(9999999999) }}", "limit", "characters"),
        ("{{ 'x'.ljust(9999999999) }}", "limit", "characters"),
        ("{{ '%9999999999d' % 1 }}", "limit", "characters"),
        ("{{ '%*d' | format(99999999, 1) }}", "limit", "characters"),
        ("{{ '{:{}}'.format(1, 99999999) }}", "limit", "characters"),
        ("{{ ('x' * 9000) | replace('x', 'y' * 9000) }}", "limit", "characters"),
        ("{{ range(9000) | join('y' * 9000) }}", "limit", "characters"),
        (
            "{% set n = namespace(s='xx') %}{% for _ in range(60) %}"
            "{% set n.s = n.s ~ n.s %}{% endfor %}",
            "limit",
            "characters",
        ),
        (
            "{% set r = range(99999) %}{% for a in r %}{% for b in r %}{% endfor %}{% endfor %}",
            "limit",
            "seconds",
        ),
    ],
)
def test_a_mistake_is_told_at_its_line(tmp_path, monkeypatch, template, code, message):
    monkeypatch.setattr(limits, "TEMPLATE_SECONDS", 0.5)
    with pytest.raises(Fault) as raised:
        render(tmp_path, f"<p>\n{template}")
    (found,) = raised.value.diagnostics
    assert (found.code, found.span.file.path[-11:], found.span.line) == (code, "card/x.html", 2)
    assert message in found.message


@pytest.mark.parametrize(
    ("name", "text", "code"),
    [
        (CARD, "<p>\n{% if %}", "bad-template"),
        (CARD, "<p>\n{{ card | shout }}", "bad-template"),
        ("templates/custom.css", "p {\n color red }", "bad-css"),
        ("templates/custom.css", "p {\n background: url(none.png) }", "missing-file"),
        ("templates/custom.css", "p {\n background: url(../../a.png) }", "outside-game"),
        ("templates/custom.css", "p {}\n@import 'https://fonts.invalid/a.css';", "outside-game"),
    ],
)
def test_check_finds_mistakes_in_templates_and_css(tmp_path, name, text, code):
    found = faults(write_game(tmp_path, {name: text}))
    assert [(one["code"], one["file"], one["line"]) for one in found] == [(code, name, 2)]


@pytest.mark.parametrize(
    ("name", "text", "code"),
    [
        ("templates/custom.css", "p {\n colour: red }", "bad-css"),
        ("templates/custom.css", "p {}\np:frist { color: red }", "bad-css"),
        ("templates/custom.css", "h1 {\n font-family: DejaVu Sans !important }", "unknown-font"),
        (CARD, "<p>\n<b style='colour: red'>a</b>", "bad-css"),
        (CARD, "<p>\n<b style='position: fixed'>a</b>", "bad-css"),
        (CARD, "<p>\n<b>{{ card.name }}", "bad-template"),
        (CARD, "<p>\n</div>", "bad-template"),
        (CARD, "<p>\n{{ card.nmae }}", "bad-template"),
        (CARD, "<p>\n<img src='none.png'>", "missing-file"),
        (CARD, "<p>\n{{ icon('swrod') }}", "bad-template"),
    ],
)
def test_a_build_tells_a_mistake_once_for_all_cards(tmp_path, name, text, code):
    said = refused(tmp_path, deck_of(["name: A", "name: B"], **{name: text}))
    assert places(said) == [(code, name, 2)]


def test_nothing_outside_the_game_is_read(tmp_path):
    outside = tmp_path / "outside.png"
    outside.write_bytes(image("red"))
    (tmp_path / "outside.html").write_text("private")
    drawing = f'<svg xmlns="http://www.w3.org/2000/svg"><image href="{outside.as_uri()}"/></svg>'
    ways = {
        "relative": {CARD: '<img src="../outside.png">'},
        "address": {CARD: f'<p style="background: url({outside.as_uri()})">a</p>'},
        "attachment": {CARD: f'<link rel="attachment" href="{outside.as_uri()}">'},
        "drawing": {CARD: '<img src="a.svg">', "a.svg": drawing},
        "linked": {CARD: '<img src="link.png">'},
        "included": {CARD: '{% include "link.html" %}'},
    }
    for way, files in ways.items():
        game = write_game(tmp_path / way, deck_of(["name: A"], **files))
        (game / "link.png").symlink_to(outside)
        if way == "included":
            (game / "templates" / "link.html").symlink_to(tmp_path / "outside.html")
        assert {code for code, *_ in places(refused(game, {}))} == {"outside-game"}, way


def test_one_block_of_a_standard_template_is_replaced(tmp_path):
    template = '{% extends "std:card/default.html" %}{% block extra %}<p>Extra</p>{% endblock %}'
    files = deck_of(["name: A, text: Words"], **{"templates/card/default.html": template})
    assert sides(printed(tmp_path, files))[0].text == "A Words Extra CARD"


def test_a_templates_style_stays_with_its_own_cards(tmp_path):
    files = {
        CARD: "<style>h1 { background: #f00 }</style><h1>{{ card.name }}</h1>",
        "a.yaml": "cards: [{name: A}]\nspells: [{name: B}]\n"
        "decks: [{name: Deck, cards: cards + spells}]",
    }
    picture = picture_of(printed(tmp_path, files))
    assert has_colour(picture.crop((0, 0, 290, 400)), (255, 0, 0))
    assert not has_colour(picture.crop((296, 0, 840, 400)), (255, 0, 0))


def test_the_manual_names_every_icon_and_block():
    manual = "".join(
        (REPOSITORY / "docs" / name).read_text() for name in ("cards.md", "templates.md")
    )
    names = [path.stem for path in library.ICONS.glob("*.svg")]
    names += re.findall(r"block (\w+)", (library.TEMPLATES / "card" / "default.html").read_text())
    assert [name for name in names if f"`{name}`" not in manual] == []


def test_a_mistake_names_the_entry_that_ran_into_it(tmp_path):
    cards = ["name: A, rank: 2", "name: B", "name: C"]
    said = refused(tmp_path, deck_of(cards, **{CARD: "<p>\n{{ card.rank + card.rank }}"}))
    assert places(said) == [("bad-template", CARD, 2)]
    assert 'while printing the card "B" (cards.yaml:3)' in said


def test_a_books_template_may_use_the_filters_of_books(tmp_path):
    own = "{{ entry | unlinked }} {{ p.stats | in_rows | length }} {{ entry.name is brief }}"
    files = {"templates/book/card.html": own, "cards.yaml": "cards: [{name: A}]"}
    assert faults(write_game(tmp_path, files)) == []


@pytest.mark.parametrize("html", ["<center>Far</center>", '<div align="center">Far</div>'])
def test_html_that_styles_itself_is_obeyed(tmp_path, html):
    def drawn(name, inside):
        files = deck_of(["name: A"], **{CARD: f"<main>{inside}</main>"})
        return picture_of(printed(tmp_path / name, files)).tobytes()

    assert drawn("old", html) == drawn("css", '<div style="text-align:center">Far</div>')
    assert drawn("old", html) != drawn("plain", "<div>Far</div>")
