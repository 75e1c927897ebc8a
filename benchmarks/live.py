"""The time from a save to the new picture, in `rulewright serve`."""

import csv
import io
import json
import statistics
import subprocess
import time
from contextlib import contextmanager
from urllib.request import ProxyHandler, Request, build_opener

import deck
from timing import RULEWRIGHT

fetch = build_opener(ProxyHandler({})).open

RULEBOOK = "rulebook.pdf"
SAVES = 9
ON_SCREEN = 10
"""So many cards, from the middle of the deck."""


class Preview:
    """Asks what its page would."""

    def __init__(self, address, stream):
        with fetch(f"{address}games") as games:
            self.game = f"{address}games/{json.load(games)[0]['key']}"
        self.events = (json.loads(line[6:]) for line in stream if line.startswith(b"data: "))

    def ask(self, question, **body):
        headers = {"content-type": "application/json"}
        with fetch(Request(f"{self.game}/{question}", json.dumps(body).encode(), headers)) as reply:
            return json.load(reply)

    def get(self, path):
        with fetch(f"{self.game}/{path}") as picture:
            return picture.read()

    def event(self, *kinds):
        return next(event for event in self.events if event["kind"] in kinds)

    def look_at_cards(self):
        group = self.ask("cards")["shown"][0]
        cards = group["cards"][len(group["cards"]) // 2 :][:ON_SCREEN]
        places = [[group["key"], one["key"]] for one in cards]
        self.ask("looking", tab="bench", cards=places, book="", page=0)
        for one in cards:
            self.get(f"cards/{one['face']}/0")

    def look_at_book(self):
        """Waits for the build, and then has the server get ready as the page does."""
        self.ask("looking", tab="bench", cards=[], book=RULEBOOK, page=0)
        self.get(f"site/pdf/{RULEBOOK}")
        self.ask("draft", book=RULEBOOK, page=0)

    def see_card(self):
        if (event := self.event("card", "loaded"))["kind"] == "loaded":
            raise SystemExit("the preview showed no card after a save")
        self.get(f"cards/{event['card']['face']}/0")
        return event

    def see_page(self):
        event = self.event("draft", "loaded")
        if event.get("changed") is None:
            # No true page came early, so the time is that of the whole build.
            self.get(f"site/pdf/{RULEBOOK}")
        else:
            self.get(f"drafts/{event['version']}/{event['changed']}")
        return event


@contextmanager
def previewing(folder):
    command = [RULEWRIGHT, "serve", "--port=0", "--no-open"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = next(word for word in server.stdout.readline().split() if "://" in word)
            # The answer waits for the first load, so its event is not taken for a save's.
            Preview(address, ()).ask("faults")
            with fetch(f"{address}events", timeout=300) as stream:
                yield Preview(address, stream)
        finally:
            server.terminate()


def _save_to_picture(folder, file, texts, look, pause, see):
    """Saves each text, `pause` seconds after a `look`. `see` gives the last event that it read."""
    times = []
    with previewing(folder) as preview:
        for text in texts:
            look(preview)
            time.sleep(pause)
            start = time.perf_counter()
            (folder / file).write_text(text)
            event = see(preview)
            times.append(time.perf_counter() - start)
            if event["kind"] != "loaded":
                preview.event("loaded")
    return statistics.median(times)


def save_to_card(folder, file, texts):
    """To the first card that changes. Each save comes while the whole game is being built."""
    return _save_to_picture(folder, file, texts, Preview.look_at_cards, 1, Preview.see_card)


def save_to_page(folder, file, texts):
    """To the true page that changes. Each save comes once the book has been built."""
    return _save_to_picture(folder, file, texts, Preview.look_at_book, 0.5, Preview.see_page)


def _edited(cards):
    middle = len(cards) // 2
    for number in range(SAVES):
        yield [*cards[:middle], cards[middle] | {"speed": 10 + number}, *cards[middle + 1 :]]


def edited_card(folder, cards):
    texts = (deck.as_yaml("wraiths", each) for each in _edited(cards))
    return save_to_card(deck.write_game(folder, cards), "wraiths.yaml", texts)


def new_card(folder, cards):
    new = [one | {"name": f"New {one['name']}"} for one in deck.cards(SAVES, seed=11)]
    texts = (deck.as_yaml("wraiths", new[: last + 1] + cards) for last in range(SAVES))
    return save_to_card(deck.write_game(folder, cards), "wraiths.yaml", texts)


def edited_row(folder, cards):
    def as_csv(rows):
        writer = csv.DictWriter(text := io.StringIO(), rows[0])
        writer.writeheader()
        writer.writerows(rows)
        return text.getvalue()

    settings = "id: bench\nname: Bench\nsheets: [{file: wraiths.csv, kind: wraith}]\n"
    deck.write(deck.write_game(folder, []), {"game.yaml": settings, "wraiths.csv": as_csv(cards)})
    return save_to_card(folder, "wraiths.csv", map(as_csv, _edited(cards)))


def edited_css(folder, cards):
    first, *texts = (f"main > header > h1 {{ color: #ff{number} }}" for number in range(SAVES + 1))
    deck.write(deck.write_game(folder, cards), {"templates/custom.css": first})
    return save_to_card(folder, "templates/custom.css", texts)


def edited_keyword(folder, cards):
    """Every card has the keyword, and prints its text."""
    first, *texts = (
        f"keywords: [{{name: Swift, text: It may move {number} more inches.}}]"
        for number in range(2, SAVES + 3)
    )
    schema = deck.SCHEMA + "  keywords: {type: array, items: {type: string, x-ref: keyword}}\n"
    deck.write_game(folder, [one | {"keywords": "[swift]"} for one in cards])
    deck.write(folder, {"schemas/wraith.yaml": schema, "keywords.yaml": first})
    return save_to_card(folder, "keywords.yaml", texts)


CARD_EDITS = {
    "a card": edited_card,
    "a new card": new_card,
    "a sheet's row": edited_row,
    "the CSS": edited_css,
    "a keyword": edited_keyword,
}
