"""A book is laid out in groups of chapters that are cached, and looks as if it were whole."""

import re
from random import Random

import pikepdf
import pypdfium2
import pytest

from print.book_pages import (
    FILLER,
    game_files,
    pages_of,
    pages_with,
    printed,
    prose,
    refused,
    words_of,
)
from print.card_support import deck_of, image, numbered
from print.card_support import printed as printed_deck
from rulewright.emit.html.books.blocks import Block
from rulewright.emit.html.css.stylesheets import style_of
from rulewright.emit.layout import book_pages, book_splitting, workers
from rulewright.emit.layout.weasy.engine import Engine
from support import load, write_game

NAMES = ("Alpha", "Bravo", "Charlie", "Delta", "Echo")


def chapters(**changes):
    def chapter(place, name):
        text = f"Opens{name} sees [[chapter:{NAMES[place - 2].lower()}]].\n\n{prose(12 + place)}"
        return {"name": name, "text": f"{text}\n\nCloses{name}", **changes.get(name, {})}

    return [chapter(*pair) for pair in enumerate(NAMES)]


def book(folder, listed, **files):
    files = game_files("rulebook: {index: true, contents: true}", files, chapters=listed)
    return printed(folder, files) / "rulebook.pdf"


@pytest.fixture
def laid_out(monkeypatch):
    """The chapters that are laid out, in this process."""
    names, lay_out = [], Engine.lay_out

    def noting(engine, html):
        names.extend(re.findall(r"Opens(\w+)", html))
        return lay_out(engine, html)

    monkeypatch.setattr(workers, "cores", lambda: 1)
    monkeypatch.setattr(Engine, "lay_out", noting)
    return names


def test_every_word_is_where_it_would_be_in_one_piece(tmp_path, monkeypatch, laid_out):
    def words(name):
        pdf = book(tmp_path / name, chapters(Delta={"new_page": True}))
        return sorted((w.page, round(w.top), round(w.left), w.text) for w in words_of(pdf))

    split = words("split")
    monkeypatch.setattr(book_splitting, "_FEWEST_LINES", 1e9)
    assert split == words("whole")
    sizes = [
        (tmp_path / name / "build/demo/rulebook.pdf").stat().st_size for name in ("split", "whole")
    ]
    assert sizes[0] > sizes[1]


def test_an_edit_that_moves_nothing_lays_out_one_chapter(tmp_path, laid_out):
    listed = chapters()
    book(tmp_path, listed)
    laid_out.clear()
    listed[2]["text"] = listed[2]["text"].replace("ClosesCharlie", "Edited")
    assert pages_with(pages_of(book(tmp_path, listed)), "Edited")
    assert laid_out == ["Charlie"]


def test_after_any_edits_it_equals_a_clean_build(tmp_path):
    rng, listed = Random(8), chapters()
    files = {"art.png": image("red")}
    listed[3]["image"] = "art.png"
    edits = [
        lambda one: one.update(text=f"{one['text']}\n\n{prose(9)}"),
        lambda one: one.update(text=f"## A section\n\n{FILLER}[[chapter:echo]]\n\n{one['text']}"),
        lambda one: one.update(new_page=True),
        lambda one: files.update({"art.png": image("blue")}),
    ]
    book(tmp_path / "edited", listed, **files)
    for turn, edit in enumerate(edits):
        edit(rng.choice(listed[1:4]))
        clean = book(tmp_path / f"clean{turn}", listed, **files)
        assert book(tmp_path / "edited", listed, **files).read_bytes() == clean.read_bytes()


def test_a_running_head_names_the_chapter_at_the_top_of_its_page(tmp_path):
    heading = {"templates/book/heading.html": '<p>Part</p><h1 class="chapter">{{ title }}</h1>'}
    words = words_of(book(tmp_path, chapters(Echo={"new_page": True}), **heading))
    last = {word.text.removeprefix("Closes"): word.page for word in words if "Closes" in word.text}
    heads = [
        word for word in words if word.top < 50 and word.page % 2 and word.page <= last["Echo"]
    ]
    assert len(heads) >= 2
    for head in heads:
        assert head.text == next(name for name in NAMES if last[name] >= head.page)


def test_a_counter_runs_on_through_the_chapters(tmp_path):
    css = "body { counter-reset: n } h1::after { counter-increment: n; content: '#' counter(n) }"
    text = " ".join(pages_of(book(tmp_path, chapters(), **{"templates/custom.css": css})))
    assert "Echo#6" in text


def test_a_background_hides_no_chapter_above_another(tmp_path):
    def ink(name, css):
        with pypdfium2.PdfDocument(book(tmp_path / name, chapters(), **css)) as pdf:
            return [sum(page.render().to_pil().convert("L").histogram()[:128]) for page in pdf]

    assert ink("white", {"templates/custom.css": "body { background: white }"}) == pytest.approx(
        ink("plain", {}), rel=0.01
    )


def test_two_subsets_of_a_font_never_share_a_name(tmp_path):
    deck = printed_deck(tmp_path / "deck", deck_of(numbered(60)))
    for path in (deck, book(tmp_path / "book", chapters())):
        with pikepdf.open(path) as pdf:
            tables = (one for one in pdf.objects if isinstance(one, pikepdf.Dictionary))
            fonts = {
                (str(f.FontName), f.FontFile2.read_bytes()) for f in tables if "/FontFile2" in f
            }
        assert len(dict(fonts)) == len(fonts) > len({name[7:] for name, _ in fonts})


def test_a_comment_left_open_at_the_end_of_a_chapter_is_reported(tmp_path):
    listed = chapters(Bravo={"entries": "spells"})
    files = {"templates/book/spell.html": "<p>{{ entry.name }}</p><!-- <p>{{ entry.text }}</p>"}
    spells = [{"name": "Fly", "text": "Rise."}]
    said = refused(tmp_path, game_files("", files, chapters=listed, spells=spells))
    assert "leaves a tag or a comment open" in said


SAFE_TO_SPLIT = """
    body { color: #223; font-size: 9.5pt } .face p { position: absolute } /* encounter */
    h1.chapter::after { content: " encounter" } .rulebook p + p { text-indent: 1em }
    @media print { .banner-note { margin-bottom: 22mm; & b { float: right; height: 40mm } } }
    @page :left { @top-center { content: "Draft " counter(page) } }
"""
NOTICES_A_SPLIT = [
    'body::before { content: "DRAFT"; display: block }',
    ":root:AFTER { content: 'END' }",
    "body { padding-top: 9mm }",
    "* { border: 1pt solid }",
    "div { margin-top: 1mm }",
    "body > :first-child h1 { color: red }",
    ".columns + .title h1 { color: red }",
    ".columns + * { color: red }",
    '[data-block="0"] p { color: red }',
    "p:not(.block:first-child *) { color: red }",
    "body:has(img) p { color: red }",
    "body { & > div:last-child p { color: red } }",
    "h1 { margin-top: -20mm }",
    "h1 { margin-top: var(--up) }",
    "h1 { position: relative; top: -20mm }",
    "p { break-after: page }",
    "p { display: list-item }",
    "h1::before { content: open-quote }",
    r"h1::before { content: c\6f unter(n) }",
    "@page :first { color: red }",
    "@page { @top-center { content: counter(pages) } }",
    "@page { @top-center { content: 'x' !important } }",
    "p { a-property-of-the-future: 1 }",
]


def may_split(folder, files, html="<p>Text</p>"):
    style = style_of(load(write_game(folder, files)).game, "book/style.css")
    blocks = [Block("<h1>Title</h1>", style="title"), Block(html)]
    return book_splitting.may_split('<body class="rulebook">', blocks, "", style)


@pytest.mark.parametrize("css", NOTICES_A_SPLIT)
def test_css_that_could_notice_a_split_keeps_the_book_whole(tmp_path, css):
    assert not may_split(tmp_path, {"templates/custom.css": css})


def test_imports_and_templates_are_judged_too(tmp_path):
    files = {"templates/custom.css": "@import '../more.css';", "more.css": SAFE_TO_SPLIT}
    assert may_split(tmp_path, files, '<p style="color: red">Text</p>')
    assert not may_split(tmp_path, files, "<p STYLE='position: fixed'>Text</p>")
    assert not may_split(tmp_path, files, "<style>p { color: red }</style>")
    assert not may_split(tmp_path, files | {"more.css": NOTICES_A_SPLIT[0]})


def test_a_split_book_looks_like_a_whole_one(tmp_path, monkeypatch, laid_out):
    files = {
        "templates/custom.css": SAFE_TO_SPLIT,
        "templates/book/term.html": '<p class="banner-note">{{ entry.name }}'
        "{% if entry.name == 'Float' %}<b>aside</b>{% endif %}</p>",
        "terms.yaml": "terms: [{name: Margin, text: A.}, {name: Float, text: B.}]",
    }
    listed = chapters(Alpha={"entries": "[terms[0]]"}, Bravo={"entries": "[terms[1]]"})[:4]
    for chapter in listed:
        chapter["text"] = chapter["text"].replace("chapter:echo", "chapter:alpha")
    # A chapter's only block is not set in columns, so its margin or float reaches the next title.
    listed[1:1] = [
        {"name": "Short", "entries": "[terms[0]]"},
        {"name": "Brief", "entries": "[terms[1]]"},
    ]
    monkeypatch.setattr(book_splitting, "_FEWEST_LINES", 1)
    split = book(tmp_path / "split", listed, **files)
    monkeypatch.setattr(book_pages, "may_split", lambda *_: False)
    whole = book(tmp_path / "whole", listed, **files)
    assert split.stat().st_size > whole.stat().st_size
    ours, theirs = (
        sorted((w.page, w.text, round(w.left), round(w.top, 1)) for w in words_of(pdf))
        for pdf in (split, whole)
    )
    assert ours == theirs
    assert pages_with(pages_of(whole), "Index")


def test_what_comes_before_and_after_the_body_prints_once(tmp_path):
    css = 'body::before { content: "DRAFT"; display: block } body::after { content: "FINIS" }'
    files = {"templates/custom.css": css, "terms.yaml": "terms: [{name: Lamp, text: A light.}]"}
    pages = pages_of(book(tmp_path, chapters(Bravo={"entries": "terms"}), **files))
    assert (pages_with(pages, "DRAFT"), pages_with(pages, "FINIS")) == ([1], [len(pages)])
    assert f"Lamp {pages_with(pages, 'A light')[0]}" in pages[-1]
