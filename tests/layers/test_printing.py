"""What an expansion's books and decks hold."""

from layers.layer_games import BASE, expansion
from print.book_pages import pages_of
from print.card_support import has_colour, image, picture_of
from rulewright.emit.present.book_outline import rulebook
from rulewright.emit.present.expansion import Additions
from support import build, load, write_game

STORMS = """
    units:
      - {name: Caller, cost: 50, skill: 4+, text: "Hunts with a [[unit:stalker]]."}
    changes:
      options: {guard.plate: {cost: 12}}
    removes:
      units: [hulk]
"""


def text(pdf):
    return " ".join(pages_of(pdf))


def test_it_prints_what_is_new_or_else_the_whole(tmp_path):
    game = expansion(tmp_path, STORMS, settings="credits: By storm chasers.")
    built = build(game, "--only", "books,decks")
    book, deck = text(built / "rulebook.pdf"), text(built / "decks/units.pdf")
    for words in (
        "Changes to Marsh",
        "New: Caller",
        "Removed: Hulk",
        "Plate (Guard)",
        "Cost 10 to 12",
    ):
        assert words in book
    assert "By storm chasers. By the marsh folk." in book
    assert "Hunts with a Stalker." in book and "Add 1 within" not in book
    assert "Caller" in deck and "Guard" in deck and "3+" not in deck
    assert not (built / "reference.pdf").exists()
    build(game, "--only", "books,decks", "--whole")
    book = text(built / "rulebook.pdf")
    assert "Changes to" not in book and "Add 1 within" in book and "Hulk" not in book
    assert "3+" in text(built / "decks/units.pdf")


def test_the_list_of_changes_leaves_out_what_is_only_code(tmp_path):
    old = """
        rules:
          - {id: altered_code, result: 1}
          - {id: dropped_code, result: 1}
          - {id: altered_law, text: Roll., result: 1}
          - {id: dropped_law, text: Roll., result: 1}
    """
    new = """
        rules: [{id: added_code, result: 1}, {id: added_law, text: Roll., result: 1}]
        changes: {rules: {altered_code: {result: 2}, altered_law: {result: 2}}}
        removes: {rules: [dropped_code, dropped_law]}
    """
    write_game(tmp_path / "marsh", {"game.yaml": BASE["game.yaml"], "all.yaml": old})
    game = expansion(tmp_path, new, settings="constants: {near: 7, new_code: 1}")
    book = text(build(game, "--only", "books") / "rulebook.pdf").lower()
    for words in ("new: added law", "removed: dropped law", "altered law (p.", "near 6 to 7"):
        assert words in book
    assert "code" not in book


def test_a_card_is_printed_again_only_if_it_differs(tmp_path):
    cards = """
        keywords: [{name: Swift, text: "Moves {{ near }}."}]
        cards:
          - {name: Same, count: 2}
          - {name: More, count: 2}
          - {name: Quick, keywords: [Swift]}
          - {name: Drawn, image: art.png}
        decks: [{name: Main, cards: cards}, {name: Small, cards: "[cards['same']]"}]
    """
    base = {"game.yaml": BASE["game.yaml"], "all.yaml": cards, "art.png": image("red")}
    base["schemas/card.yaml"] = """
        x-extends: std:card
        properties: {keywords: {type: array, items: {type: string, x-ref: keyword}}}
    """
    write_game(tmp_path / "marsh", base)
    changes = "changes: {cards: {more: {count: 3}}, decks: {small: {back: Storms}}}"
    files = {"more.yaml": changes, "art.png": image("blue")}
    game = load(expansion(tmp_path, files, settings="constants: {near: 7}")).game
    printed = map(Additions(game, game.base).cards_of, game.catalogues["deck"])
    assert [[card.id for card in deck] for deck in printed] == [
        ["more", "quick", "drawn"],
        ["same", "same"],
    ]


def test_backs_are_those_of_the_base(tmp_path):
    old = "cards: [{name: Reed}]\ndecks: [{name: Main, cards: cards, back: Draw}]"
    base = write_game(tmp_path / "marsh", {"game.yaml": BASE["game.yaml"], "all.yaml": old})
    expansion(tmp_path, "cards: [{name: Gale}]")
    ice = expansion(tmp_path, "cards: [{name: Floe}]", "ice", "storms", "theme: {primary: red}")
    first, last = (build(one, "--only", "decks") / "decks/main.pdf" for one in (base, ice))
    assert "Floe" in text(last) and has_colour(picture_of(last), (255, 0, 0))
    assert picture_of(last, 1).tobytes() == picture_of(first, 1).tobytes()


def test_new_and_changed_entries_that_no_chapter_lists_share_one(tmp_path):
    write_game(tmp_path / "marsh", {**BASE, "book.yaml": "chapters: [{name: Start, text: Hi.}]"})
    game = load(expansion(tmp_path, STORMS)).game
    sections = Additions(game, game.base).book(rulebook(game, "a4")).sections
    assert [[entry.id for entry in one.entries] for one in sections if one.title == "Units"] == [
        ["caller", "guard"]
    ]


def test_templates_styles_icons_and_art_come_from_every_layer(tmp_path):
    base = {
        "game.yaml": BASE["game.yaml"],
        "all.yaml": "cards: [{name: Old}]\ndecks: [{name: Main, cards: cards}]",
        "templates/card/card.html": '<p class="a">Framed {{ card.name }}</p><p class="b">B</p>'
        '<img src="art/red.png" style="width: 20mm">{{ icon("gust") }}',
        "templates/custom.css": ".a { background: #00ff00 } .b { background: black }",
        "art/red.png": image("red"),
        "icons/gust.png": image("black"),
    }
    write_game(tmp_path / "marsh", base)
    own = {"more.yaml": "cards: [{name: New}]", "templates/custom.css": ".b { background: blue }"}
    pdf = build(expansion(tmp_path, own), "--only", "decks") / "decks/main.pdf"
    assert "Framed New" in text(pdf) and "Old" not in text(pdf)
    picture = picture_of(pdf)
    assert all(has_colour(picture, one) for one in ((255, 0, 0), (0, 255, 0), (0, 0, 255)))


def test_no_chapter_hides_what_another_layer_prints(tmp_path):
    def titles(folder):
        game = load(folder).game
        whole = rulebook(game, "a4")
        books = whole, Additions(game, game.base).book(whole)
        return [[(one.title, len(one.entries)) for one in book.sections[:-1]] for book in books]

    new = "chapters: [{name: Gales, text: Wind.}]\nunits: [{name: Caller, skill: 2+}]"
    assert titles(expansion(tmp_path, new)) == [
        [("Weapons", 2), ("Units", 4), ("Armies", 1), ("Gales", 0), ("Keywords", 2)],
        [("Changes to Marsh", 0), ("Gales", 0), ("Units", 1)],
    ]
    old = "chapters: [{name: Start, text: Hello.}, {name: Arms, entries: weapons}]"
    write_game(tmp_path / "marsh", {**BASE, "book.yaml": old})
    assert titles(expansion(tmp_path, new)) == [
        [("Start", 0), ("Arms", 2), ("Gales", 0), ("Units", 1), ("Keywords", 2)],
        [("Changes to Marsh", 0), ("Gales", 0), ("Units", 1)],
    ]


def test_an_entry_written_inside_another_gets_no_chapter(tmp_path):
    files = {
        "schemas/knack.yaml": "x-plural: knacks",
        "schemas/imp.yaml": """
            x-plural: imps
            properties: {knack: {x-ref: knack, x-inline: true, x-print: full}}
            """,
        "all.yaml": "chapters: [{name: Bestiary, entries: imps}]\nimps: [{name: Old}]",
    }
    write_game(tmp_path / "base", files)
    more = {
        "game.yaml": "{id: more, name: More, extends: demo}",
        "more.yaml": "imps: [{name: Pip, knack: {name: Pinch, text: It nips ankles.}}]",
    }
    built = build(write_game(tmp_path / "more", more), "--only", "books")
    assert text(built / "rulebook.pdf").count("It nips ankles.") == 1
