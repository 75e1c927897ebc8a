"""No word is ever lost, in the standard templates or an author's own."""

import re

import pytest

from print.card_support import deck_of, places, printed, refused, sheets, sides, words, words_in

OWN = {
    "plain flow": "<h1>{{ card.name }}</h1>{{ card.text }}",
    "fixed height": '<div style="height:50mm;font:10pt/13pt serif">{{ card.text }}</div>',
    "hidden": '<div style="height:50mm;overflow:hidden">{{ card.text }}</div>',
    "capped": '<div style="max-height:50mm">{{ card.text }}</div>',
    "positioned": '<div style="position:absolute;top:35mm;left:0;right:0">{{ card.text }}</div>',
    "over a footer": '{{ card.text }}<div style="position:absolute;top:55mm">The footer line</div>',
    "under a band": "{{ card.text }}"
    '<div style="position:absolute;top:55mm;bottom:0;width:100%;background:red"></div>',
    "box under a band": '<div style="height:80mm">{{ card.text }}</div>'
    '<div style="position:absolute;top:55mm;bottom:0;width:100%;background:red"></div>',
    "unbreakable": '<h1>A</h1><div style="break-inside:avoid">{{ card.text }}</div>',
    "clamped": '<div style="height:50mm;line-clamp:3">{{ card.text | inline }}</div>',
    "flexbox": '<div style="display:flex;flex-direction:column;height:100%">'
    '<h1>A</h1><div style="flex:1">{{ card.text }}</div></div>',
}


def card(count, mode, template=None):
    files = {"templates/card/card.html": OWN[template]} if template else {}
    return deck_of([f"name: Long, text: {words(count)}"], f"overflow: {mode}", **files)


def test_shrink_keeps_every_word_and_spares_the_other_cards(tmp_path):
    lengths = range(100, 300, 25)
    cards = [f"name: N{count}, text: {words(count)}" for count in lengths]
    found = sides(printed(tmp_path, deck_of(cards)))
    assert [words_in(side.text) for side in found] == [words(count) for count in lengths]
    assert min(side.smallest for side in found) >= 5.99
    (alone,) = sides(printed(tmp_path, deck_of(cards[:1])))
    assert alone == found[0]


def test_shrink_stops_at_six_points(tmp_path):
    said = refused(tmp_path, card(500, "shrink"))
    assert re.sub(r"w\d+", "w", said).startswith(
        'error[overflow]: "Long" does not fit its card, even at 6 pt: '
        'there is no room from "w w w w"\n  --> cards.yaml:2:12\n'
    )
    assert 'a larger size or "overflow: continue"' in said


@pytest.mark.parametrize("template", [None, *OWN])
def test_error_catches_what_shrink_mends(tmp_path, template):
    said = refused(tmp_path, card(260, "error", template))
    assert places(said) == [("overflow", "cards.yaml", 2)]
    (side,) = sides(printed(tmp_path, card(175, "shrink", template)))
    assert words_in(side.text) == words(175)
    assert side.smallest >= 5.99


@pytest.mark.parametrize("template", [None, *OWN])
def test_continue_keeps_every_word_once_and_in_order(tmp_path, template):
    found = sides(printed(tmp_path, card(450, "continue", template)))
    assert len(found) >= 2
    assert words_in(" ".join(side.text for side in found)) == words(450)
    for number, side in enumerate(found, 1):
        assert f"{number} of {len(found)}" in side.text


def test_a_very_long_text_stays_off_the_cards_laid_out_with_it(tmp_path):
    cards = [f"name: A, text: {words(1500)}", "name: B, text: Short", "name: C, text: Brief"]
    files = {"templates/card/card.html": OWN["positioned"]}
    *long, short, brief = sides(printed(tmp_path, deck_of(cards, "overflow: continue", **files)))
    assert words_in(" ".join(side.text for side in long)) == words(1500)
    assert (short.text, brief.text) == ("Short", "Brief")
    said = refused(tmp_path / "error", deck_of(cards[::-1], **files))
    assert places(said) == [("overflow", "cards.yaml", 4)]


def test_text_pushed_far_below_its_card_is_missed(tmp_path):
    pushed = {"templates/card/card.html": '<h1>A</h1><p style="margin-top:2000mm">Far</p>'}
    assert places(refused(tmp_path, deck_of(["name: A"], **pushed))) == [
        ("overflow", "cards.yaml", 2)
    ]


def test_continue_through_every_sort_of_prose(tmp_path):
    numbers = iter(range(10_000))

    def some(count):
        return " ".join(f"w{next(numbers)}" for _ in range(count))

    def passage(length):
        blocks = [f"{some(length)} **{some(30)} *{some(30)}*** :sword: {some(9)}", f"## {some(2)}"]
        blocks += ["\n".join(f"{n}. {some(14)}" for n in range(1, 9)), f"> {some(60)}"]
        blocks += [f"|A|B|\n|-|-|\n|{some(2)}|{some(200)}|\n|{some(1)}|{some(5)}|"]
        return "\n\n".join(blocks).replace("\n", "\\n")

    cards = [f'name: N{length}, text: "{passage(length)}"' for length in (40, 110, 135, 150)]
    found = sides(printed(tmp_path, deck_of(cards, "overflow: continue")))
    text = " ".join(side.text for side in found)
    assert words_in(text) == words(next(numbers))
    assert re.findall(r"\b(\d)\.", text) == list("12345678") * 4


def test_a_long_table_continues_with_its_head_and_its_backs(tmp_path):
    lengths = (1, 14, 15, 16, 17, 33, 80)
    tables = "".join(
        f"  - {{name: T{count}, roll: d{count}, rows: [{words(count).replace(' ', ', ')}]}}\n"
        for count in lengths
    )
    cards = [f'name: C{count}, text: "![[table:t{count}]]"' for count in lengths]
    files = deck_of(cards, "overflow: continue, back: Rear", **{"t.yaml": f"tables:\n{tables}"})
    pages = sheets(printed(tmp_path, files))
    fronts = [side for page in pages[::2] for side in page]
    for count in lengths:
        parts = [side.text for side in fronts if side.text.startswith(f"C{count} ")]
        assert words_in(" ".join(parts)) == words(count)
        assert all(f"d{count} Result" in part and words_in(part) for part in parts)
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        mirrored = [(round(210 - side.x, 2), side.y) for side in front]
        assert [(round(side.x, 2), side.y) for side in back] == mirrored


@pytest.mark.parametrize("mode", ["shrink", "continue"])
def test_a_wide_word_shrinks_or_is_named(tmp_path, mode):
    fits = ["name: " + "W" * 18, "name: A, text: " + "m" * 28]
    title, text = sides(printed(tmp_path / "a", deck_of(fits, f"overflow: {mode}")))
    assert "W" * 18 in title.text and "m" * 28 in text.text
    said = refused(tmp_path / "b", deck_of(["name: A, text: " + "m" * 39], f"overflow: {mode}"))
    assert f'"{"m" * 39}" is too wide for its place on "A", even at 6 pt' in said


def test_a_table_that_is_too_wide(tmp_path):
    table = "|" + "wide|" * 16 + "\\n|" + "-|" * 16
    said = refused(tmp_path, deck_of([f'name: A, text: "{table}"']))
    assert "too wide" in said


def test_wound_boxes_are_not_cut_off_either(tmp_path):
    files = {
        "schemas/unit.yaml": "title: Unit\nx-plural: units\ntype: object\n"
        "properties: {wounds: {type: integer, x-print: boxes}}",
        "a.yaml": "units: [{name: A, wounds: 200}]\n"
        "decks: [{name: Deck, cards: units, overflow: error}]",
    }
    assert places(refused(tmp_path, files)) == [("overflow", "a.yaml", 1)]


def test_a_decoration_may_run_off_the_card(tmp_path):
    template = '<div class="decoration" style="font-size:200pt">WWW</div>'
    files = deck_of(["name: A"], "overflow: error", **{"templates/card/card.html": template})
    assert len(sides(printed(tmp_path, files))) == 1


# In a box 27 mm high, five lines end above the padding, and the sixth lies in it.
PADDED = "box-sizing: border-box; padding: 4mm; line-height: 3.6mm; font-size: 8pt"


def boxed(lines, style):
    template = f'<div style="{PADDED}; {style}">{"<br>".join(["Line"] * lines)}</div>'
    return deck_of(["name: A"], "overflow: error", **{"templates/card/card.html": template})


@pytest.mark.parametrize(
    "style",
    ["height: 27mm", "max-height: 27mm", "position: absolute; top: 0; bottom: 61.9mm"],
)
def test_a_last_line_in_the_padding_does_not_fit(tmp_path, style):
    assert '"A" does not fit its card' in refused(tmp_path, boxed(6, style))
    assert sides(printed(tmp_path, boxed(5, style)))[0].text == " ".join(["Line"] * 5)


def test_the_padding_of_a_whole_card_is_kept_clear_but_for_what_is_put_there(tmp_path):
    def card(html):
        files = {"templates/custom.css": ".face { padding-bottom: 80mm }"}
        return deck_of(
            ["name: A"], "overflow: error", **files, **{"templates/card/card.html": html}
        )

    assert "does not fit" in refused(tmp_path, card("a<br>b<br>c<br>d"))
    fitting = card('a<p style="position: absolute; bottom: 5mm">b</p>')
    assert sides(printed(tmp_path, fitting))[0].text == "a b"
