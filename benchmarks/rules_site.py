"""What the site and js/ add to a build, and how quickly the site's search answers."""

import shutil
import statistics

from playwright.sync_api import sync_playwright

import deck
from shipped_games import CONTENT
from timing import (
    RULEWRIGHT,
    cold,
    heading,
    median,
    row,
    run,
    seconds,
    versus,
    versus_heading,
)

WITHOUT = ("build", "--only", "python,data,books,decks,pieces,lists,blanks")
ENTRIES = 5_000
MOST_SECONDS = 0.05
TYPED = ("e", "en", "ene", "enemy", "enemy m", "enemy model", "seer’s", "zzz")
# From the key to the results being laid out.
KEY = """(typed) => {
    const input = document.querySelector(".site-search input");
    input.value = typed;
    const start = performance.now();
    input.dispatchEvent(new Event("input"));
    document.body.offsetHeight;
    return (performance.now() - start) / 1000;
}"""


def measure(scratch, _peers):
    versus_heading()
    whole = shutil.copytree(CONTENT / "wraithsight", scratch / "wraithsight")
    versus("wraithsight, cold", cold(whole, "build"), cold(whole, *WITHOUT), "no site or js", 1.1)
    cards = deck.cards(540)
    game = deck.write_game(scratch / "deck", cards)
    versus("540 cards, cold", cold(game, "build"), cold(game, *WITHOUT), "no site or js", 1.1)
    edited = [_edited(game, cards, words) for words in (("build",), WITHOUT)]
    versus("540 cards, one edited", *edited, "no site or js", None)
    heading("search", "slowest key", "target", "")
    slowest = search_seconds(scratch / "search")
    verdict = "met" if slowest <= MOST_SECONDS else "missed"
    row(f"{ENTRIES:,} entries", seconds(slowest), seconds(MOST_SECONDS), verdict)


def _edited(game, cards, words):
    def edit():
        cards[270]["text"] += " Go."
        deck.write_game(game, cards)

    run([RULEWRIGHT, *words], game)
    return median([RULEWRIGHT, *words], game, edit)


def search_seconds(folder):
    """The median of five tries, for the slowest thing typed."""
    run([RULEWRIGHT, "build", "--only", "site"], deck.write_game(folder, deck.cards(ENTRIES)))
    (home,) = folder.glob("build/*/site/index.html")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto(home.as_uri())
        page.get_by_role("searchbox").fill("enemy")
        page.locator(".site-results a").first.wait_for()
        tries = [[page.evaluate(KEY, typed) for typed in TYPED] for _ in range(5)]
    return max(map(statistics.median, zip(*tries, strict=True)))
