"""Armies, sheets, pieces, layers and the web, through each command, at one size and ten times it.

Each function writes a game of some size into a folder, and gives the folder to run commands in.
"""

import csv
from random import Random

import polib
from openpyxl import Workbook

import armies
import deck
import pieces
import shooting_game
from timing import RULEWRIGHT, cold, heading, row, run, seconds

SETTINGS = "id: bench\nname: Bench\n"


def army_book(folder, units):
    return armies.write(folder, units, squads=units * 3 // 20)


def _sheet(folder, file, entries):
    deck.write_game(folder, entries[:1], "design: framed\n    numbered: true")
    (folder / "wraiths.yaml").unlink()
    linked = f"sheets: [{{file: {file}, kind: wraith}}]\n"
    symbols = 'symbols: [{name: Coal, code: "{C}", icon: fire}]\n'
    deck.write(folder, {"game.yaml": SETTINGS + linked, "symbols.yaml": symbols})
    cards = [card | {"text": f"{{C}}: {card['flavour']}"} for card in entries]
    return [list(cards[0]), *(list(card.values()) for card in cards)]


def csv_sheet(folder, count):
    rows = _sheet(folder, "cards.csv", deck.cards(count, seed=21))
    with (folder / "cards.csv").open("w", newline="") as file:
        csv.writer(file).writerows(rows)
    return folder


def xlsx_sheet(folder, count):
    book = Workbook()
    for cells in _sheet(folder, "cards.xlsx", deck.cards(count, seed=22)):
        book.active.append(cells)
    book.save(folder / "cards.xlsx")
    return folder


def tokens(folder, designs):
    return pieces.write_game(folder, designs, copies=5)


def board(folder, spaces):
    grid = f"{{shape: hex, size: 30mm, rows: {spaces // 50}, columns: 50}}"
    listed = f"pieces: [{{name: Map, grid: {grid}}}]\n"
    return deck.write(folder, {"game.yaml": SETTINGS, "map.yaml": listed})


def blank_sheets(folder, count):
    listed = [{"name": f"Sheet {n}", "kind": "wraith", "numbers": [f"N{n}"]} for n in range(count)]
    deck.write_game(folder, deck.cards(1))
    return deck.write(folder, {"blanks.yaml": deck.as_yaml("blank_sheets", listed)})


def boxed_cards(folder, count):
    return deck.write_game(folder, deck.cards(count, seed=23), "box: {thickness: 0.1mm}")


def expansion(folder, count):
    """It changes a tenth of its base's cards, and adds as many."""
    cards = deck.cards(count + count // 10, seed=24)
    deck.write_game(folder / "bench", cards[:count])
    ids = (card["name"].lower().replace(" ", "_") for card in cards[:count:10])
    changes = "changes:\n  wraiths:\n" + "".join(f"    {one}: {{speed: 1}}\n" for one in ids)
    files = {
        "game.yaml": "id: more\nname: More\nextends: bench\n",
        "more.yaml": deck.as_yaml("wraiths", cards[count:]) + changes,
    }
    return deck.write(folder / "more", files)


def chain(folder, count):
    """Each layer extends the one before, and adds a card and a token. Backs are the base's."""
    cards = deck.cards(20 + count, seed=25)
    last = deck.write_game(folder / "bench", cards[:20], "back: {text: Deck}")
    deck.write(last, {"pieces.yaml": "pieces: [{name: Coin, back: {text: Tails}}]\n"})
    for number, card in enumerate(cards[20:]):
        files = {
            "game.yaml": f"id: layer{number}\nname: Layer {number}\nextends: {last.name}\n",
            "more.yaml": deck.as_yaml("wraiths", [card]) + f"pieces: [{{name: Mark {number}}}]\n",
        }
        last = deck.write(folder / f"layer{number}", files)
    return last


def translated(folder, count):
    """Each text of its cards is translated by putting a word in front."""
    run([RULEWRIGHT, "translate", "de"], deck.write_game(folder, deck.cards(count, seed=25)))
    texts = polib.pofile(folder / "translations/de.po")
    for text in texts:
        text.msgstr = f"{Random(text.msgid).choice(deck.WORDS)} {text.msgid}"
    texts.save()
    return folder


LIST = "list _players/host.yaml --game ."
FEATURES = {
    "effects": (
        shooting_game.write,
        100,
        ["check", "build --only python,js", "build --only books"],
    ),
    "units of 20 options": (
        army_book,
        20,
        [
            "check",
            f"{LIST} --format text",
            LIST,
            "build --only python,js,site",
            "build --only books",
        ],
    ),
    "rows of CSV": (csv_sheet, 54, ["check", "build --only decks"]),
    "rows of XLSX": (xlsx_sheet, 540, ["check"]),
    "designs of token": (tokens, 20, ["build --only pieces", "export png", "export tts"]),
    "hexes on a board": (board, 200, ["build --only pieces"]),
    "blank sheets": (blank_sheets, 2, ["build --only blanks"]),
    "cards with a box": (boxed_cards, 30, ["export print-and-play"]),
    "cards under an expansion": (expansion, 200, ["check", "build"]),
    "layers in a chain": (chain, 4, ["check", "build --only decks,pieces"]),
    "translated cards": (
        translated,
        200,
        ["translate de", "build --language de --only python,js,data,site"],
    ),
}


def measure(scratch, _peers):
    heading("size", "command", "time", "ten times the size", "ratio")
    for place, (noun, (write, size, commands)) in enumerate(FEATURES.items()):
        games = [write(scratch / f"{place}-{count}", count) for count in (size, size * 10)]
        for command in commands:
            small, large = (cold(game, *command.split(), runs=1) for game in games)
            shown = command.replace(LIST, "list")
            row(
                f"{size} {noun}",
                f"`{shown}`",
                seconds(small),
                seconds(large),
                f"{large / small:.2g}",
            )
