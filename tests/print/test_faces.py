"""What the standard cards show."""

import re
import shutil

import pikepdf
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from print.card_support import (
    deck_of,
    has_colour,
    image,
    numbered,
    picture_of,
    places,
    printed,
    refused,
    sides,
    text_of,
)
from rulewright import library
from rulewright.emit.html.cards.faces import FaceMaker
from rulewright.emit.layout.print_run import PrintRun
from rulewright.emit.layout.workers import Workers
from rulewright.emit.outputs.decks import deck_cards, start_deck, start_list_cards
from rulewright.emit.pdf.card_pictures import face_pictures
from rulewright.emit.present.print_options import PrintOptions
from rulewright.output.cache import Cache
from support import REPOSITORY, faults, load, run, write_game

ARMY = {
    "schemas/trait.yaml": "title: Trait\nx-plural: traits\ntype: object\n"
    "properties: {grants: {type: array, items: {type: string, x-ref: trait}}}",
    "schemas/unit.yaml": """
        title: Unit
        x-plural: units
        type: object
        properties:
          move: {type: integer}
          wounds: {type: integer, x-print: boxes}
          traits: {type: array, items: {type: string, x-ref: trait}}
        """,
    "schemas/army.yaml": """
        title: Army
        x-plural: armies
        x-list: {cards: army.lines}
        type: object
        properties:
          lines:
            type: array
            items:
              type: object
              properties: {unit: {type: string, x-ref: unit}, models: {type: integer}}
        """,
    "a.yaml": """
        traits:
          - {name: Brave, text: Never flees., grants: [proud]}
          - {name: Proud, text: Never hides., grants: [brave]}
        units: [{name: Spears, move: 6, wounds: 3, traits: [brave, proud]}]
        armies: [{name: Host, lines: [{unit: spears, models: 12}]}]
        """,
}


def test_the_default_card_shows_every_sort_of_field(tmp_path):
    files = {
        "schemas/ward.yaml": 'title: Ward\nx-short: "{a}/{b}"\ntype: object\n'
        "properties: {a: {type: integer}, b: {type: integer}}",
        "schemas/thing.yaml": """
            title: Thing
            x-plural: things
            type: object
            properties:
              weight: {type: number}
              zero: {type: integer}
              ward: {$ref: ward.yaml}
              burn: {type: string, format: dice}
              items: {type: array, items: {type: string}}
              values: {type: object, additionalProperties: {type: integer}}
              copy: {type: string, title: Inscription}
              absent: {type: string}
              cursed: {type: boolean}
              blessed: {type: boolean}
              secret: {type: string, x-print: hidden}
              twin: {type: string, x-ref: thing}
              powers: {type: array, items: {$ref: "std:ability"}}
              modes:
                type: array
                items:
                  type: object
                  properties: {name: {type: string}, reach: {type: integer}, harm: {type: integer}}
            """,
        "a.yaml": """
            things:
              - name: <b>Orb</b> & co
                text: It hums.
                tags: [rare]
                weight: 1.5
                zero: 0
                ward: 7/2
                burn: 1d4+1
                items: [wick, oil]
                values: {gold: 31}
                copy: no
                cursed: true
                blessed: false
                secret: swordfish
                twin: b_orb_b_co
                powers: [{name: Glow, cost: 2, text: Lights a room.}]
                modes: [{name: Thrown, reach: 12, harm: 4}]
            decks: [{name: Deck, cards: things, size: tarot}]
            """,
    }
    (side,) = sides(printed(tmp_path, files), (69.85, 120.65))
    for expected in (
        *("<b>Orb</b> & co", "rare · Cursed", "Weight Zero Ward Burn 1.5 0 7/2 1d4+1"),
        *("Items: wick, oil", "Inscription: no", "Twin: <b>Orb</b> & co", "It hums.", "Gold 31"),
        *("Glow (Cost 2). Lights a room.", "Modes Reach Harm Thrown 12 4"),
    ):
        assert expected in side.text
    for unexpected in ("swordfish", "None", "Absent", "Blessed"):
        assert unexpected not in side.text


ABILITY = "[{name: Fear, text: Foes quail.}]"
STANDARD = {
    "faction": (f"motto: Onward, ranks: [Primus], traits: {ABILITY}", "Onward|1 Primus|Foes quail"),
    "wraith": (f"rank: 7, type: Scout, essence: 6, abilities: {ABILITY}", "7|Scout|6|Foes quail"),
    "aspect": (f"passives: {ABILITY}, actives: [{{name: Hit, text: Hard.}}]", "Fear|Hit. Hard."),
    "kit": (f"passive: Tough, xp: Dig, options: {ABILITY}", "Tough|XP: Dig|Foes quail"),
    "spell": ("school: Air, cost: 3, range: touch, flavour: Whee", "Air|3|Range touch|Whee"),
    "table": ("roll: 2d2, rows: [Rain, Snow, Hail]", "2d2|2 Rain 25%|3 Snow 50%|4 Hail 25%"),
    "doom": ("school: Air, stage: 2, escape: Run", "Air|2|Escape: Run"),
    "injury": (
        "suit: clubs, rank: queen, bleed: 2, recovery: Rest",
        "Q|Bleed Luck 2 91|Recovery: Rest",
    ),
    "card": ("suit: Trumps, rank: XVI", "XVI|Trumps"),
}


@pytest.mark.parametrize("kind", STANDARD)
def test_a_standard_kind_shows_its_fields_and_those_added_to_it(tmp_path, kind):
    fields, expected = STANDARD[kind]
    files = {
        "schemas/mine.yaml": f"title: Mine\nx-plural: mines\nx-extends: std:{kind}\n"
        "properties: {luck: {type: integer}, omen: {type: string}, "
        "lore: {type: string, format: markdown}}",
        "a.yaml": f"mines: [{{name: Ours, text: Words., luck: 91, omen: Owl, "
        f"lore: Old, {fields}}}]\n"
        "decks: [{name: Deck, cards: mines}]",
    }
    (side,) = sides(printed(tmp_path, files))
    for part in ("Ours", "Words.", "Luck", "91", "Owl", "Lore: Old", *expected.split("|")):
        assert part in side.text


def test_rows_charts_and_dice_make_cards_too(tmp_path):
    content = """
        tables: [{name: T, roll: d4, rows: [{roll: 1-3, text: Rain}, Snow]}]
        charts: [{name: Hits, columns: [near, far], rows: {bow: [1, 2]}}]
        custom_dice: [{name: Average, faces: [2, 3, 3]}]
        decks:
          - {name: Deck, cards: 'tables["t"].rows'}
          - {name: Others, cards: charts + custom_dice}
        """
    pdf = printed(tmp_path, {"a.yaml": content})
    assert [side.text for side in sides(pdf) + sides(pdf.with_stem("others"))] == [
        *("1–3 Rain ROW", "4 Snow ROW"),
        *("Hits near far bow 1 2 CHART", "Average Faces: 2, 3, 3 CUSTOM DIE"),
    ]


def test_the_manuals_template_and_a_theme_on_an_own_kind(tmp_path):
    manual = (REPOSITORY / "docs" / "templates.md").read_text()
    files = {
        "templates/card/relic.html": re.search(r"(?s)```jinja\n(.*?)```", manual)[1],
        "schemas/relic.yaml": "title: Relic\nx-plural: relics\ntype: object\nproperties:\n"
        "  burn: {type: string, format: dice}\n  theme: {$ref: std:theme}",
        "a.yaml": "relics: [{name: Wick, burn: d4, theme: {primary: maroon}}]\n"
        "decks: [{name: Deck, cards: relics}]",
    }
    pdf = printed(tmp_path, files)
    assert sides(pdf)[0].text == "Wick Burns for d4 turns. RELIC"
    assert has_colour(picture_of(pdf), (128, 0, 0))


def test_a_playing_card_has_rank_and_suit_in_two_corners(tmp_path):
    pdf = printed(tmp_path, deck_of(['name: Blood, suit: hearts, rank: "10"']))
    (side,), picture = sides(pdf), picture_of(pdf, dots_a_mm=8)
    for x, y in ((side.x - 31, side.y - 44), (side.x + 18, side.y + 30)):
        corner = picture.crop([round(8 * edge) for edge in (x, y, x + 13, y + 14)])
        assert has_colour(corner, (0xB3, 0x20, 0x2C))


def test_a_lists_cards_have_their_units_rules_in_full_and_once(tmp_path):
    game = load(write_game(tmp_path, ARMY)).game
    with Workers(Cache(None)) as workers:
        pdf = start_list_cards(PrintRun(game, PrintOptions(), workers), game.lists[0])().value
    (side,) = sides(pdf, (69.85, 120.65))
    assert side.text.startswith("Spears Move Models 6 12 Wounds:")
    assert side.text.count("Never flees.") == side.text.count("Never hides.") == 1


def test_themes_by_game_and_by_faction(tmp_path):
    files = {
        "game.yaml": 'id: demo\nname: Demo\ntheme: {primary: "#000080"}',
        "a.yaml": """
            factions: [{name: Sun, theme: {primary: yellow}}]
            wraiths: [{name: Plain, rank: 2}, {name: Bright, rank: 2, faction: sun}]
            decks: [{name: Deck, cards: wraiths, back: Wraiths}]
            """,
    }
    pdf = printed(tmp_path, files)
    picture = picture_of(pdf, dots_a_mm=8)
    plain, bright = (
        picture.crop([round(8 * at) for at in (s.x - 29, s.y - 42, s.x + 29, s.y - 36)])
        for s in sides(pdf)[:2]
    )
    assert has_colour(plain, (0, 0, 128)) and has_colour(plain, (255, 255, 255))
    assert has_colour(bright, (255, 255, 0)) and has_colour(bright, (0, 0, 0))
    assert not has_colour(picture_of(pdf, 1), (255, 255, 0))


@pytest.mark.parametrize(
    ("settings", "code", "hint"),
    [
        ("theme: {primary: tael}", "bad-colour", '"teal"'),
        ("theme: {body_font: Arial}", "unknown-font", "game.yaml"),
        ("fonts: [{family: A, regular: a.ttf}]", "missing-file", ""),
        ("fonts: [{family: A, regular: game.yaml}]", "bad-font", ""),
        ("fonts: [{family: A, regular: ../a.ttf}]", "outside-game", ""),
    ],
)
def test_check_finds_a_wrong_theme_or_font(tmp_path, settings, code, hint):
    (fault,) = faults(write_game(tmp_path, {"game.yaml": f"id: demo\nname: Demo\n{settings}"}))
    assert (fault["code"], fault["line"]) == (code, 3)
    assert hint in (fault["hint"] or "")


def test_a_body_font_with_no_bold_is_a_warning(tmp_path):
    shutil.copy(library.TEMPLATES / "fonts" / "SourceSans3-It.ttf", tmp_path / "a.ttf")
    settings = "id: demo\nname: Demo\ntheme: {body_font: A}\nfonts: [{family: A, regular: a.ttf}]"
    (fault,) = faults(write_game(tmp_path, {"game.yaml": settings}))
    assert (fault["code"], fault["severity"], fault["line"]) == ("missing-font-style", "warning", 4)


def fonts_in(pdf):
    with pikepdf.open(pdf) as document:
        named = (one for one in document.objects if isinstance(one, pikepdf.Dictionary))
        return {str(one.FontName).partition("+")[2] for one in named if "/FontName" in one}


def test_latin_greek_and_cyrillic_need_no_other_font(tmp_path):
    text = "Żółć Élan Ωμέγα Жребий ♠ → ½"
    pdf = printed(tmp_path, deck_of([f'name: {text}, text: "{text} *{text}* **{text}**"']))
    assert text_of(pdf).count("Жребий") == 4
    assert all(name.startswith("Source-") for name in fonts_in(pdf))


def test_a_letter_that_only_this_computer_has_is_an_error_at_its_entry(tmp_path):
    said = refused(tmp_path, deck_of([*numbered(3), "name: B, text: שלום"]))
    assert places(said) == [("missing-glyph", "cards.yaml", 5)]
    assert "hebrew letter" in said


def test_a_game_brings_a_font_for_another_script(tmp_path):
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    pen.lineTo((400, 700))
    pen.lineTo((800, 0))
    pen.closePath()
    font = FontBuilder(1000)
    font.setupGlyphOrder([".notdef", "peak"])
    font.setupCharacterMap({ord("山"): "peak"})
    font.setupGlyf(dict.fromkeys([".notdef", "peak"], pen.glyph()))
    font.setupHorizontalMetrics(dict.fromkeys([".notdef", "peak"], (900, 0)))
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": "Peaks", "styleName": "Regular"})
    font.setupOS2()
    font.setupPost()
    font.save(tmp_path / "my peaks.ttf")
    settings = "id: demo\nname: Demo\nfonts: [{family: 'Pe\"ak}s', regular: my peaks.ttf}]"
    pdf = printed(tmp_path, deck_of(["name: 山, text: Climb 山"], **{"game.yaml": settings}))
    assert text_of(pdf).count("山") == 2


def test_icons_take_the_colour_of_their_text(tmp_path):
    files = {
        "icons/dot.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2">'
        '<circle cx="1" cy="1" r="1"/></svg>',
        "templates/custom.css": "strong { color: #f00 } em { color: #0f0 }",
    }
    picture = picture_of(
        printed(tmp_path, deck_of(['name: A, text: "**:shield:** *:dot:*"'], **files))
    )
    assert has_colour(picture, (255, 0, 0)) and has_colour(picture, (0, 255, 0))


@pytest.mark.parametrize(("art", "is_whole"), [("fill", False), ("fit", True)])
def test_art_fills_or_fits(tmp_path, art, is_whole):
    drawing = (
        '<svg xmlns="http://www.w3.org/2000/svg" width="100" height="400">'
        '<rect width="100" height="400" fill="#00f"/>'
        '<rect width="100" height="40" fill="#f00"/></svg>'
    )
    files = deck_of(["name: A, image: a.svg"], f"art: {art}", **{"a.svg": drawing})
    picture = picture_of(printed(tmp_path, files))
    assert has_colour(picture, (0, 0, 255))
    assert has_colour(picture, (255, 0, 0)) == is_whole


def test_art_is_embedded_once_however_many_batches_use_it(tmp_path):
    cards = [f"{card}, image: my art.jpg" for card in numbered(50)]
    pdf = printed(tmp_path, deck_of(cards, **{"my art.jpg": image("red", form="JPEG")}))
    with pikepdf.open(pdf) as document:
        streams = (one for one in document.objects if isinstance(one, pikepdf.Stream))
        assert sum(one.get("/Subtype") == "/Image" for one in streams) == 1


def test_a_drawing_is_embedded_once_too(tmp_path):
    def drawing(colour):
        dots = "".join(f'<circle cx="{n % 9}" cy="{n / 7}" r="1"/>' for n in range(40))
        return (
            '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">'
            f'{dots}<rect width="9" height="9" fill="{colour}"/></svg>'
        )

    cards = [f"{card}, image: {'ab'[n % 2]}.svg" for n, card in enumerate(numbered(50))]
    pdf = printed(tmp_path, deck_of(cards, **{"a.svg": drawing("red"), "b.svg": drawing("blue")}))
    with pikepdf.open(pdf) as document:
        streams = (one for one in document.objects if isinstance(one, pikepdf.Stream))
        forms = (one.read_bytes() for one in streams if one.get("/Subtype") == "/Form")
        assert sum(form.count(b" c\n") >= 160 for form in forms) == 2
    picture = picture_of(pdf)
    middles = [picture.getpixel((round(4 * side.x), round(4 * side.y))) for side in sides(pdf)[:2]]
    assert middles == [pytest.approx(one, abs=2) for one in ((255, 0, 0), (0, 0, 255))]


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.png", image("red")[:-400]),
        ("a.jpg", image("red", form="JPEG")[:-4000]),
        ("a.png", b"not a picture"),
        ("a.svg", b"<svg><rect"),
    ],
    ids=["png", "jpeg", "text", "svg"],
)
def test_a_damaged_picture_is_an_error_at_its_entry(tmp_path, name, data):
    said = refused(tmp_path, deck_of(["name: A", f"name: B, image: {name}"], **{name: data}))
    assert places(said) == [("bad-image", "cards.yaml", 3)]


def test_blurred_art_is_a_warning_that_an_entry_can_allow(tmp_path):
    cards = ["name: A, image: a.png, allow: {low-resolution: pixel art}", "name: B, image: a.png"]
    write_game(tmp_path, deck_of(cards, **{"a.png": image("red", (219, 219))}))
    result = run(tmp_path, "build", "--only", "decks")
    assert (result.exit_code, places(result.stderr)) == (0, [("low-resolution", "cards.yaml", 3)])
    assert '"a.png" prints at 100 dpi' in result.stderr


def test_a_faces_digest_changes_only_with_its_look(tmp_path):
    def digests(folder, cards, colour):
        files = deck_of(cards, **{"a.png": image(colour)})
        game = load(write_game(tmp_path / folder, files)).game
        return [one.front.digest for one in deck_cards(game, game.catalogues["deck"]["deck"]).value]

    old = digests("old", ["name: A", "name: B", "name: C, image: a.png"], "red")
    new = digests(
        "new", ["name: Z", "name: A", "name: B, text: b", "name: C, image: a.png"], "blue"
    )
    assert [one in old for one in new] == [False, True, False, False]


def test_one_face_as_a_picture_and_some_cards_as_sheets(tmp_path):
    game = load(write_game(tmp_path, deck_of(numbered(5)))).game
    deck = game.catalogues["deck"]["deck"]
    (png,) = face_pictures(game, deck_cards(game, deck).value[0].front, dpi=100).value
    assert (png[:4], png[16:24]) == (b"\x89PNG", (250).to_bytes(4) + (350).to_bytes(4))
    with Workers(Cache(None)) as workers:
        printing = PrintRun(game, PrintOptions(), workers)
        pdf = start_deck(printing, FaceMaker(game), deck, deck.cards[3:])().value
    assert [side.text[:7] for side in sides(pdf)] == ["Card 3x", "Card 4x"]
