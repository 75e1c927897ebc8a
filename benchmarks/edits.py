"""How soon other edits show, on an input and on one ten times as large."""

import shutil

import deck
from growth import book
from live import Preview, save_to_picture
from timing import CONTENT, RULEWRIGHT, heading, median, row, run, seconds


def rebuilt(added):
    def measure_one(folder, chapters):
        command = [RULEWRIGHT, *book(folder, chapters)]
        run(command, folder)
        return median(command, folder, _editor(folder / f"c{chapters // 2}.md", added))

    return measure_one


def passage(folder, chapters):
    book(folder, chapters)
    text = (folder / "c3.md").read_text()
    edits = [f"{text}Edit {number}." for number in range(5)]
    return save_to_picture(folder, "c3.md", edits, Preview.passage)


def new_card(folder, size):
    cards = deck.cards(size, seed=11)
    edits = [
        deck.as_yaml(
            "wraiths", [cards[0] | {"name": f"New {n}"} for n in range(last, 0, -1)] + cards
        )
        for last in range(1, 6)
    ]
    return save_to_picture(
        deck.write_game(folder, cards), "wraiths.yaml", edits, Preview.first_card
    )


def new_css(folder, size):
    deck.write(deck.write_game(folder, deck.cards(size, seed=12)), {"templates/custom.css": ""})
    edits = [f"h2 {{ color: #ff{number} }}" for number in range(5)]
    return save_to_picture(folder, "templates/custom.css", edits, Preview.first_card)


EDITS = {
    "`build`, a word added to the middle chapter": (rebuilt(" Thus."), 6),
    "`build`, ten lines added to it": (rebuilt(" And so on and on." * 30), 6),
    "`serve`, an edit to a chapter": (passage, 6),
    "`serve`, a new card": (new_card, 54),
    "`serve`, an edit to the CSS of cards": (new_css, 54),
}


def _editor(path, added):
    return lambda: path.write_text(path.read_text().rstrip() + added)


def measure(scratch, peers):
    heading("edit", "chapters or cards", "time", "ten times the size", "ratio")
    for place, (name, (measure_one, size)) in enumerate(EDITS.items()):
        small, large = (measure_one(scratch / f"{place}-{n}", n) for n in (size, size * 10))
        row(name, size, seconds(small), seconds(large), f"{large / small:.2g}")
    heading("whole game", "cold", "a word added to a chapter")
    for source in sorted(CONTENT.iterdir()):
        game = shutil.copytree(source, scratch / source.name)
        chapters = iter(sorted(game.rglob("*.md"), key=lambda path: -path.stat().st_size))
        cold = run([RULEWRIGHT, "build"], game)[0]
        edit = median([RULEWRIGHT, "build"], game, lambda each=chapters: _add_word(next(each)))
        row(source.name, seconds(cold), seconds(edit))


def _add_word(path):
    path.write_text(path.read_text().replace(". ", ". Thus ", 1))
