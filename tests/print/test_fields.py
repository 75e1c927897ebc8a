"""Every field prints whole, wherever it is asked for."""

import pypdfium2
import pytest

from print.book_pages import pages_of, words_of
from print.card_support import has_colour, image, picture_of
from support import build, write_game

GAME = {
    "art/red.png": image("red"),
    "schemas/weapon.yaml": """
        title: Weapon
        x-plural: weapons
        type: object
        properties:
          range: {type: integer}
          damage: {type: integer}
        """,
    "schemas/unit.yaml": """
        title: Unit
        x-plural: units
        type: object
        properties:
          move: {type: integer}
          orders: {type: array, items: {type: string}}
          notes: {type: array, items: {type: string, format: markdown}}
          motto: {type: string}
          guns: {type: array, items: {type: string, x-ref: weapon}}
          melee: {type: array, items: {type: string, x-ref: weapon}}
          spare: {type: array, items: {type: string, x-ref: weapon}}
          flies: {type: boolean}
          secret: {type: integer, x-print: hidden}
          attack: {type: object, additionalProperties: {type: integer}, x-print: stat}
          defence: {type: object, additionalProperties: {type: integer}, x-print: stat}
        """,
    "schemas/army.yaml": """
        title: Army
        x-plural: armies
        type: object
        properties:
          units: {type: array, items: {type: string, x-ref: unit}}
        x-list: {cards: army.units}
        """,
    "a.yaml": """
        weapons:
          - {name: Javelin, range: 12, damage: 3, text: Thrown once.}
          - {name: Club, range: 1, damage: 4}
        units:
          - name: Scout
            move: 6
            tags: [light]
            orders: [Hold the line., Never run.]
            notes: ["**Sees** far.", Hides well.]
            motto: "Gain 1\\n2 or more: draw"
            guns: [javelin, javelin, javelin]
            melee: [club, javelin]
            spare: [club]
            flies: no
            secret: 77
            attack: {min: 21}
            defence: {min: 22}
        armies: [{name: Host, units: [scout]}]
        cards: [{name: Ace, count: 3, suit: cups, image: art/red.png}]
        tables: [{name: Luck, roll: d2, rows: [Bad, Good]}]
        decks: [{name: Deck, cards: units, size: tarot}]
        chapters:
          - {name: Units, entries: units}
          - {name: All, entries: units, show: table, columns: 1}
          - {name: Cards, entries: cards, show: table, fields: [count, suit, image]}
          - {name: Tables, entries: tables, show: table, fields: [dice, rows]}
          - name: Named
            entries: units
            show: table
            fields: [secret, id, flies, defence, attack, tags, guns]
        """,
}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return build(write_game(tmp_path_factory.mktemp("game"), GAME))


@pytest.mark.parametrize(
    ("file", "times"), [("rulebook.pdf", 2), ("decks/deck.pdf", 1), ("lists/host.pdf", 2)]
)
def test_sentences_print_one_to_a_line(built, file, times):
    text = " ".join(pages_of(built / file))
    assert ".," not in text and "**" not in text
    for pair in (("Hold", "Never"), ("Sees", "Hides"), ("Gain", "2 or more")):
        firsts, seconds = (words_of(built / file, word) for word in pair)
        assert len(firsts) == times
        for first, second in zip(firsts, seconds, strict=True):
            assert second.top > first.top + 5


def test_a_chapters_table_prints_every_field_that_it_names(built):
    text = " ".join(pages_of(built / "rulebook.pdf"))
    assert "Name Count Suit Image Ace 3 cups" in text
    assert "Luck d2 1 Bad 2 Good" in text
    assert "Secret Id Flies Defence Min Attack Min Tags Guns" in text
    assert "Scout 77 scout no 22 21 light 3× Javelin" in text
    with pypdfium2.PdfDocument(built / "rulebook.pdf") as document:
        pages = range(len(document))
    assert any(has_colour(picture_of(built / "rulebook.pdf", n), (255, 0, 0)) for n in pages)


def test_a_repeated_entry_has_its_stats_again_and_its_text_once(built):
    card = pages_of(built / "lists/host.pdf")[-1]
    assert "3× Javelin 12 3 Thrown once." in card
    assert "Club 1 4 Javelin 12 3" in card
    assert card.count("Club 1 4") == 2 and card.count("Thrown") == 1
