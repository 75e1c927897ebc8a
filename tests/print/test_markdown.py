"""Markdown as designers type it, feature by feature."""

import json
import re
from html import unescape

import pytest

from rulewright.emit.html.markdown import to_html
from rulewright.model.markdown.parser import with_every_break
from rulewright.model.prose import FileText, Icon, Picture, Prose
from support import build, contents, faults, load, report, write_game

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9z"/></svg>'
LONG = "When this comes into play, each player who holds a lantern gains"


def html_of(text):
    """With ⏎ for a line break, and without a lone paragraph's tags."""
    html = unescape(str(to_html(text, str))).replace("<br>\n", "⏎").replace(">\n<", "><")
    return re.sub(r"^<p>([^\0]*)</p>$", r"\1", html).replace("\n", " ")


def from_file(text):
    return Prose.of((FileText(text),), None)


def chapter(folder, text, **files):
    listed = "chapters: [{name: Play, file: book/play.md}]"
    return write_game(folder, {"c.yaml": listed, "book/play.md": text.encode(), **files})


def chapter_text(folder, text, **files):
    return load(chapter(folder, text, **files)).game.catalogues["chapter"]["play"].text


@pytest.mark.parametrize(
    "seen",
    [
        "Gain 1⏎2 or more: draw",
        "Flying⏎When this dies, draw a card.",
        "Draw a card.⏎then discard one",
        "flying⏎haste",
        "Choose one⏎a) draw⏎b) discard",
        "Loot⏎d6 gold",
        f"{LONG} 1⏎2 or more: draw a card.",
        "Draw a card and then↩discard one.",
        "Deal 2 damage to the↩Goblin King",
        "If it is night,↩Mara rests.",
        f"{LONG}↩2 gold.",
        f"{LONG}↩one coin and draws a card, unless the lantern is out of oil.↩Then rest.⏎Flying",
    ],
)
def test_a_new_line_breaks_unless_the_sentence_goes_on(seen):
    typed = re.sub("[⏎↩]", "\n", seen)
    assert html_of(typed) == seen.replace("↩", " ")
    assert html_of(from_file(typed)) == re.sub("[⏎↩]", " ", seen)
    assert html_of(with_every_break(typed)) == seen.replace("↩", "⏎")


@pytest.mark.parametrize(
    "seen",
    [
        "Both seers roll one die each, and add their Willpower to it.↩The higher wins.",
        "Both seers roll one die each, and add their Willpower.↩A tie is rolled again.",
        "Both seers roll one die each, and add their Willpower to it.⏎2 or more: draw.",
        "Gain 1⏎2 or more: draw",
        "Draw a card.⏎Discard a card.",
        f"{LONG} one coin, unless it is out.⏎Draw a card.",
    ],
)
def test_one_wrapped_paragraph_shows_how_the_others_were_typed(seen):
    typed, printed = re.sub("[⏎↩]", "\n", seen), seen.replace("↩", " ")
    wrapped = f"{LONG}\none coin."
    assert html_of(f"{typed}\n\n{wrapped}").startswith(f"{printed}</p>")
    assert f"<li>{printed}</li>" in html_of(f"{wrapped}\n\n- {typed}\n- Rest.")
    assert html_of(with_every_break(f"{typed}\n\n{wrapped}")).count("⏎") == 2
    assert html_of(typed) == seen.replace("↩", "⏎")


def test_a_wrapped_paragraph_may_have_a_shorter_line():
    lines = [LONG, "one coin and draws a card, unless it has run out of oil.", "A tie is lost."]
    assert html_of("\n".join(lines)) == " ".join(lines)


@pytest.mark.parametrize("end", ["<br>", "<BR />", "<br>\n", "\\\n", "\\ \n", "  \n"])
def test_a_typed_break_always_breaks(end):
    assert html_of(f"Draw and{end}discard\\") == "Draw and⏎discard"
    assert html_of(from_file(f"Draw and{end}discard")) == "Draw and⏎discard"


@pytest.mark.parametrize(
    "text",
    [
        *("- 1 to hit", "- 1 to hit\n- 2 to save", "+ 1 Might\n- 1 Wits\n- 1 Luck", "-", "#", ">"),
        *("[Ice](3)", "[Ice]()", "[Ice](x2)", "<Action:draw>", "It`s the king`s"),
        *("`Tis the king`s", "# of cards is 3.", "~~~ The End ~~~\nRest.", "```\nRest."),
        *("*/* or */*", "(*) or (*)", "Level*Cost or Rank*Cost", "2**3 or 2**4", "___/___"),
        *("Draw 2*\n* Once a turn", "Might\n=\nWits", "> 5 hits\n> 7 crits"),
    ],
)
def test_signs_that_look_like_markdown_print_as_typed(text):
    assert html_of(text) == text.replace("\n", "⏎")


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("- 1 sword\n- 2 shields", "<ul><li>1 sword</li><li>2 shields</li></ul>"),
        ("- - 1 to hit\n- > 5", "<ul><li>- 1 to hit</li><li>> 5</li></ul>"),
        ("- Bag\n  - 1 die", "<ul><li>Bag <ul><li>1 die</li></ul></li></ul>"),
        ("1. A\n1. B", "<ol><li>A</li><li>B</li></ol>"),
        ("So:\n\n5. A\n6. B", '<p>So:</p><ol start="5"><li>A</li><li>B</li></ol>'),
        ("## Tune in C #", "<h2>Tune in C #</h2>"),
        ("##\xa0Tune\xa0up\n-\xa0A", "<h2>Tune\xa0up</h2><ul><li>A</li></ul>"),
        ("## Tune ##", "<h2>Tune</h2>"),
        ("Tune\n====", "<h1>Tune</h1>"),
        ("Flying\n---\nDraw", "Flying</p><hr><p>Draw"),
        ("*Fireball*(ranged), *Axe*(melee)", "<em>Fireball</em>(ranged), <em>Axe</em>(melee)"),
        ("*deal 2*(x+1) damage*", "<em>deal 2*(x+1) damage</em>"),
        ("*Fire*ball **Cost:**Pay", "<em>Fire</em>ball <strong>Cost:</strong>Pay"),
        ("敵に**「火炎」**を", "敵に<strong>「火炎」</strong>を"),
        ("敵に*火炎。*を", "敵に<em>火炎。</em>を"),
        ("**+1**/**(*x*)**", "<strong>+1</strong>/<strong>(<em>x</em>)</strong>"),
        ("`a b` `card`s ``a`b``", "<code>a b</code><code>card</code>s <code>a`b</code>"),
        ("```text\n*a*\n```", "<pre>*a* </pre>"),
        ("[Us](www.example.org)", '<a href="https://www.example.org">Us</a>'),
        ("Gain 1\\n2: draw", "Gain 1⏎2: draw"),
    ],
)
def test_markup_does_its_job(text, html):
    assert html_of(text).replace("> <code", "><code") == html


@pytest.mark.parametrize(
    "text",
    [
        "---\ntitle: spoiler\ntags:\n  - spoiler\n---\nOne two",
        "\ufeff---\r\n# spoiler\r\ndraft: '{{ spoiler'\r\n...\r\n\r\nOne two",
        "+++\ntitle = 'spoiler'\n+++\nOne two",
        "```metadata\ntitle: spoiler\n```\nOne two",
        "One <!-- spoiler [[no:link]] --> two",
        "One <!-- spoiler -->\ntwo",
        "One\n<!-- spoiler\n\nspoiler -->\ntwo",
        "[//]: # (spoiler)\nOne two",
    ],
)
def test_notes_in_a_file_are_no_part_of_its_text(tmp_path, text):
    found = chapter_text(tmp_path, text)
    assert (found.split(), html_of(found)) == (["One", "two"], "One two")


def test_a_line_is_as_long_as_it_was_typed(tmp_path):
    text = (
        f"{LONG}\n{{{{ len(cards) * card.count }}}} gold, or as much as the bank holds, and rolls\n"
        "{{ len(cards) * card.count + 5 }} dice."
    )
    cards = json.dumps({"cards": [{"name": "A", "text": text}]})
    (card,) = load(write_game(tmp_path, {"c.yaml": cards})).game.catalogues["card"]
    assert html_of(card.text) == f"{LONG} 1 gold, or as much as the bank holds, and rolls 6 dice."


def test_notes_reach_neither_the_data_nor_the_package(tmp_path):
    cards = "cards: [{name: A, text: Draw. <!-- spoiler -->}]"
    game = chapter(tmp_path, "---\nby: spoiler\n---\nRest. <!-- spoiler -->", **{"d.yaml": cards})
    built = b"".join(contents(build(game, "--only", "python,data")).values())
    assert b"Draw." in built and b"spoiler" not in built


def test_what_only_looks_like_html_or_front_matter_is_kept(tmp_path):
    typed = "I <3 you, <your name>: a <b or c> d, a <b >= 7, <title>, `<div>`, \\<p>, `<!-- a -->`"
    assert html_of(chapter_text(tmp_path, f"---\n\n{typed}\n\n---")) == (
        "<hr><p>I <3 you, <your name>: a <b or c> d, a <b >= 7, <title>, <code><div></code>, <p>,"
        " <code><!-- a --></code></p><hr>"
    )


@pytest.mark.parametrize(
    ("text", "line", "column", "words"),
    [
        ('One\n\n<div class="wide">\nTwo\n</div>', 3, 1, "<div> is HTML"),
        ("A <kbd>key</kbd>", 1, 3, "<kbd> is HTML"),
        ("A <img src=a.png>", 1, 3, "<img> is HTML"),
        ("One\n\\column\nTwo", 2, 1, "a column cannot"),
        ("<!-- a -->\n> a | b\n> -|-\n> {{ 1 }} | 2 | {{ 3 }}", 4, 17, "3 cells"),
        ("| a | b |\n|--|--|\n| `x|y` | 2 | |", 3, 11, "4 cells"),
        ("## Turns\n\n[see](#turn)", 3, 7, 'no heading "turn"'),
        ("## Turns\n\n[see](#turns-1)", 3, 7, 'no heading "turns-1"'),
        ("[see](play.md#turns)", 1, 7, 'no heading "turns"'),
        ("- Stunned\n- 1 to hit\n- - 1 to save", 2, 1, "may be a minus"),
        (">" * 120 + " Deep", 1, 1, "too many lists"),
    ],
)
def test_a_fault_in_a_chapter_has_its_place(tmp_path, text, line, column, words):
    (fault,) = faults(chapter(tmp_path, text))
    assert (fault["file"], fault["line"], fault["column"]) == ("book/play.md", line, column)
    assert words in fault["message"]


def test_a_cell_with_no_heading(tmp_path):
    text = "| Roll | Loot |\n| --- | --- |\n| 1 | Oil | |\n| 2 | Rope | 5 gp |"
    assert report(chapter(tmp_path, text)) == (
        "error[bad-prose]: this row has 3 cells, and its table has headings for 2\n"
        "  --> book/play.md:4:14\n"
        "   |\n"
        " 4 | | 2 | Rope | 5 gp |\n"
        "   |              ^^^^\n"
        "   = add a heading for it; to print a | inside a cell, write \\|\n"
    )


def test_pictures_take_every_form_of_a_path(tmp_path):
    forms = {
        "![F](art/ford(1).svg)": "art/ford(1).svg",
        "![F](art/ford\\(1\\).svg)": "art/ford(1).svg",
        '![F](art/ford(1).svg "The (old) ford")': "art/ford(1).svg",
        "![F](art/a%20b.svg 'Title')": "art/a b.svg",
        "![F](<art/a b.svg> (Title))": "art/a b.svg",
        "![F](art/a b.svg)": "art/a b.svg",
        "![F](art/c (2).svg)": "art/c (2).svg",
        "![F](art/5%25.svg)": "art/5%25.svg",
        "![F](art\\a b.svg)": "art/a b.svg",
        "![F](../art/a%20b.svg)": "art/a b.svg",
        "![F](near.svg)": "book/near.svg",
    }
    typed = " ".join([*forms, "![The [old]\nford {{ 1 + 1 }}](near.svg)"])
    text = chapter_text(tmp_path, typed, **dict.fromkeys(forms.values(), SVG))
    assert [part for part in text.parts if part != " "] == [
        *(Picture(path, "F") for path in forms.values()),
        Picture("book/near.svg", "The [old] ford 2"),
    ]


def test_an_icon_may_have_any_name_that_its_file_has(tmp_path):
    text = ":2::2: :+1: :épée: Cost:7:2: 3:2:1 :3:"
    files = {f"icons/{name}.svg": SVG for name in ("2", "+1", "épée")}
    cards = json.dumps({"cards": [{"name": "A", "text": text}]}, ensure_ascii=False)
    (card,) = load(write_game(tmp_path, {"c.yaml": cards, **files})).game.catalogues["card"]
    icons = [part.name for part in card.text.parts if isinstance(part, Icon)]
    assert (icons, card.text) == (["2", "2", "+1", "épée"], text)
