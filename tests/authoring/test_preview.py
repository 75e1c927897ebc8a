"""`rulewright serve`, in a real browser."""

import http.client
import os
import re
import shutil
import signal
import subprocess
import sys
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from support import write_game

CARDS = "cards:\n" + "".join(f"  - name: Card {n}\n    text: Draw {n}.\n" for n in range(60))
FILES = {
    "cards.yaml": CARDS,
    "more.yaml": """
        decks: [{name: Main, cards: cards}]
        tables:
          - name: <img src=x onerror="document.title='run'"> Omens
            roll: d2
            rows: [Crows gather, Owls call]
        rules:
          - {name: Strike, inputs: {goal: {type: int, default: 4}}, result: d6 >= goal}
          - name: Cast
            inputs: {dice: {type: int, minimum: 1, maximum: 2}}
            let: {faces: "pool(dice, 6)"}
            result: {total: sum(faces), best: max(faces)}
    """,
    "secret.txt": "not for the browser",
}
expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium")
    if chromium is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not installed")
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=chromium)
        yield launched
        launched.close()


# The server reads this as it starts. The last line is what a Windows registry may say.
SITE = """
    import mimetypes
    from rulewright import limits

    limits.LAYOUT_BYTES = 200_000_000
    mimetypes.add_type("text/plain", ".js")
"""


@pytest.fixture
def server(tmp_path, tmp_path_factory):
    game = write_game(tmp_path, FILES | {".site/sitecustomize.py": SITE})
    scratch = tmp_path_factory.mktemp("scratch")
    with subprocess.Popen(
        [sys.executable, "-m", "rulewright", "serve", game, "--port=0"],
        env=os.environ | {"PYTHONPATH": str(game / ".site"), "TMPDIR": str(scratch)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as started:
        try:
            started.scratch, started.stop_signal = scratch, signal.SIGINT
            yield started
            started.send_signal(started.stop_signal)
            assert (started.communicate(timeout=60)[1], started.returncode) == ("", 0)
            assert list(scratch.iterdir()) == []
        finally:
            started.kill()


@pytest.fixture
def address(server):
    return next(word for word in server.stdout.readline().split() if "://" in word)


@pytest.fixture
def page(browser, address):
    opened, troubles = browser.new_page(), []
    opened.on("pageerror", troubles.append)
    opened.on("request", lambda asked: asked.url.startswith(address) or troubles.append(asked.url))
    opened.goto(address)
    yield opened
    opened.close()
    assert troubles == []


def drawn(picture):
    picture.scroll_into_view_if_needed()
    expect(picture).not_to_have_js_property("naturalWidth", 0)
    return picture.get_attribute("src")


def test_a_saved_card_changes_in_place_and_a_fault_lies_over_the_last_good_view(page, tmp_path):
    card, neighbour = (page.get_by_alt_text(f"Card {n}", exact=True) for n in (50, 51))
    other, before = drawn(neighbour), drawn(card)
    card.evaluate("image => image.marked = true")
    scroll = page.evaluate("scrollY")
    assert scroll > 0

    write_game(tmp_path, {"cards.yaml": CARDS.replace("Draw 50.", "Discard two.")})
    expect(card).not_to_have_attribute("src", before)
    edited = drawn(card)
    assert (
        page.request.get(page.url + edited[1:]).body()
        != page.request.get(page.url + other[1:]).body()
    )
    assert (card.evaluate("image => image.marked"), page.evaluate("scrollY")) == (True, scroll)
    assert drawn(neighbour) == other

    write_game(tmp_path, {"cards.yaml": CARDS.replace("text: Draw 3.", "txet: Draw 3.")})
    expect(page.get_by_role("alert")).to_contain_text("9 |     txet: Draw 3.")
    expect(card).to_have_attribute("src", edited)

    write_game(tmp_path, {"cards.yaml": CARDS})
    expect(page.get_by_role("alert")).to_be_hidden()
    expect(card).to_have_attribute("src", before)


def test_overflow_is_reported_for_a_card_that_is_out_of_sight(page, tmp_path):
    drawn(page.get_by_alt_text("Card 0"))
    write_game(tmp_path, {"cards.yaml": CARDS.replace("Draw 59.", "word " * 900)})
    expect(page.get_by_role("alert")).to_contain_text("Card 59")


def test_tables_rules_search_and_books(page):
    page.get_by_role("button", name="Tables").click()
    page.get_by_role("button", name="Roll d2").click()
    rolled = page.locator("tr.rolled td").nth(1).inner_text()
    expect(page.locator("#tables output")).to_contain_text(rolled)
    expect(page.locator("#tables h2")).to_contain_text("<img src=x")
    assert page.title() == "Demo · Rulewright"

    page.get_by_role("button", name="Rules").click()
    strike, cast = (page.locator("#rules article", has_text=name) for name in ("Strike", "Cast"))
    expect(strike).to_contain_text("yes50.0%")
    strike.get_by_label("goal").fill("6")
    expect(strike).to_contain_text("yes16.7%")
    expect(cast).to_contain_text("Mean 7.00")
    cast.get_by_role("button", name="Roll").click()
    expect(cast.locator(".log li")).to_have_text([re.compile(r"cast\.faces, 2d6: \d \d$")])
    cast.get_by_label("dice").fill("9")
    expect(cast.locator("output")).to_contain_text("from 1 to 2")

    page.get_by_role("searchbox").fill("draw 42")
    expect(page.locator("#found article")).to_have_count(1)
    drawn(page.locator("#found").get_by_alt_text("Card 42"))

    page.get_by_role("button", name="Books").click()
    drawn(page.get_by_alt_text("Rulebook, page 2", exact=True))


def test_a_changed_passage_shows_until_its_book_is_ready(page, tmp_path):
    page.get_by_role("button", name="Books").click()
    first = page.get_by_alt_text("Rulebook, page 2", exact=True)
    before, passage = drawn(first), page.get_by_alt_text("The passage that changed")
    expect(passage).to_be_hidden()

    held = []
    page.route("**/books", lambda route: held.append(route))
    write_game(tmp_path, {"cards.yaml": CARDS.replace("Draw 50.", "Discard two.")})
    expect(passage).to_be_visible()
    drawn(passage)
    expect(first).to_have_attribute("src", before)

    page.unroute("**/books")
    expect(passage).to_be_hidden()
    expect(first).not_to_have_attribute("src", before)


def test_it_serves_none_of_the_games_files_and_answers_only_to_its_own_name(address):
    def status(path, **headers):
        connection = http.client.HTTPConnection(urlsplit(address).netloc, timeout=60)
        connection.request("GET", path, headers=headers)
        answer = connection.getresponse().status
        connection.close()
        return answer

    assert urlsplit(address).hostname == "127.0.0.1"
    assert status("/static/preview.js") == 200
    paths = [
        "/secret.txt",
        "/static/../server.py",
        "/static/%2e%2e/server.py",
        "/games/0/cards/../0",
    ]
    assert {status(path) for path in paths} == {404}
    assert status("/", Host="elsewhere.example") == 400


def test_a_tab_works_before_the_list_of_games_has_come(page):
    page.route("**/games", lambda _: None)
    page.reload()
    page.get_by_role("button", name="Tables").click()
    expect(page.locator("#tables h2")).to_contain_text("Omens")


def test_a_card_that_takes_too_much_memory_is_named_and_the_preview_goes_on(page, tmp_path):
    card = page.get_by_alt_text("Card 1", exact=True)
    before = drawn(card)
    greedy = "em { display: grid; grid-template: repeat(300000, 1fr) / repeat(300000, 1fr) }"
    write_game(tmp_path, {"templates/custom.css": greedy})
    expect(card).not_to_have_attribute("src", before)
    write_game(tmp_path, {"cards.yaml": CARDS.replace("Draw 1.", "Draw *one*.")})
    expect(page.get_by_role("alert")).to_contain_text('"Card 1" ran past its limit of memory')

    write_game(tmp_path, {"cards.yaml": CARDS.replace("Draw 1.", "Draw one.")})
    expect(page.get_by_role("alert")).to_be_hidden()
    drawn(card)


@pytest.mark.parametrize("request_to_end", [signal.SIGTERM, signal.SIGHUP])
def test_it_leaves_no_files_when_it_is_ended_while_building_a_book(page, server, request_to_end):
    drawn(page.get_by_alt_text("Card 0"))
    before = set(server.scratch.iterdir())
    page.get_by_role("button", name="Books").click()
    while set(server.scratch.iterdir()) == before and server.poll() is None:
        page.wait_for_timeout(20)
    assert server.poll() is None
    server.stop_signal = request_to_end
