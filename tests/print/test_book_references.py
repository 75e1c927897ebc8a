"""Page numbers in contents, references and the index, and the PDF's own navigation."""

import re

import pikepdf
import pytest

from print.book_pages import bookmarks_of, game_files, pages_of, pages_with, printed, prose

SECTIONS = 100


def long_book(padding=0):
    """Its contents run over a page. Each place has a mark of its own, such as `at-s7.`"""
    sections = "\n\n".join(f"# Topic {n}x\n\nat-s{n}. {'Brief. ' * 12}" for n in range(SECTIONS))
    return game_files(
        "rulebook: {paper: a5}\ncredits: By the keepers.",
        spells=[
            {"name": "Kindle", "text": "at-kindle."},
            {"name": "Gutter", "text": "at-gutter. Undoes [[spell:kindle]]."},
            {"name": "Unsung", "text": "at-unsung."},
        ],
        tables=[
            {"name": "Sky", "roll": "d2", "rows": ["at-sky.", {"text": "Worse.", "then": ["sea"]}]},
            {"name": "Sea", "roll": "d2", "rows": ["at-sea.", "Calm."]},
        ],
        terms=[{"name": "Wick", "text": "at-wick."}, {"name": "Ash", "text": "at-ash."}],
        chapters=[
            {
                "name": "Opening",
                "text": "at-opening. Cast [[spell:kindle]], [[spell:kindle|the first spell]] or "
                "[[spell:unsung]] with a [[term:wick]]. See [[chapter:magic]].\n\n"
                f"![[spell:gutter]]\n\n![[table:sky]]\n\n{prose(3 + padding)}",
            },
            {"name": "Topics", "text": sections},
            {"name": "Magic", "text": "at-magic.", "entries": "[spell for spell in spells][:2]"},
            {"name": "Waters", "text": f"{prose(4)} Not [[spell:gutter]].\n\n![[table:sea]]"},
        ],
    )


def built(folder, padding=0):
    return printed(folder, long_book(padding)) / "rulebook.pdf"


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    return built(tmp_path_factory.mktemp("book"))


@pytest.fixture(scope="module")
def pages(book):
    return pages_of(book)


def home(pages, mark):
    return pages_with(pages, f"at-{mark}.")[-1]


def cited(pages, words):
    return {int(page) for page in re.findall(rf"{words} \(p\. ?(\d+) ?\)", " ".join(pages))}


def test_long_contents_cite_the_pages_that_they_have_pushed_back(book, pages):
    lines = re.findall(r"Topic (\d+)x[ .]{6,}(\d+)", " ".join(pages))
    assert home(pages, "opening") > 3
    assert [(int(n), int(page)) for n, page in lines] == [
        (n, home(pages, f"s{n}")) for n in range(SECTIONS)
    ]
    listed = dict(re.findall(r"(Magic|Glossary|Index)[ .]{6,}(\d+)", " ".join(pages)))
    assert listed == {
        "Magic": str(home(pages, "magic")),
        "Glossary": str(home(pages, "ash")),
        "Index": str(bookmarks_of(book)[-1][2]),
    }


def test_a_page_shows_its_own_number(pages):
    for number, text in enumerate(pages[1:], 2):
        assert str(number) in text.split()


def test_references_cite_the_true_page_forwards_and_back(pages):
    assert cited(pages, "Kindle") == cited(pages, "the first spell") == {home(pages, "kindle")}
    assert cited(pages, "Wick") == {home(pages, "wick")}
    assert cited(pages, "See Magic") == {home(pages, "magic")}
    assert cited(pages, "Then roll on Sea") == {home(pages, "sea")}


def test_references_follow_an_edit(tmp_path, pages):
    moved = pages_of(built(tmp_path, padding=12))
    assert cited(moved, "Kindle") == {home(moved, "kindle")} != {home(pages, "kindle")}


def test_an_entry_that_is_not_printed_is_only_named(pages):
    assert pages_with(pages, "or Unsung with a")
    assert not pages_with(pages, "at-unsung")


def test_an_entry_printed_twice_has_its_home_in_its_chapter(pages):
    embedded, listed = pages_with(pages, "at-gutter.")
    assert embedded < listed
    assert cited(pages, "Not Gutter") == {listed}


def test_the_index_names_each_page_once_and_in_order(pages):
    index = " ".join(pages[home(pages, "ash") - 1 :])
    (numbers,) = re.findall(r"Kindle ((?:\d+, )*\d+)", index)
    mentions = pages_with(pages, "Kindle (p.")
    assert numbers == ", ".join(map(str, sorted({*mentions, home(pages, "kindle")})))
    assert f"Topic 57x {home(pages, 's57')}" in index
    assert "Unsung" not in index


def test_the_glossary_is_in_order_and_the_credits_follow(pages):
    assert re.search("Glossary.*at-ash.*at-wick.*Credits By the keepers", " ".join(pages[-8:]))


def test_bookmarks_lead_to_chapters_sections_and_entries(book, pages):
    marks = bookmarks_of(book)
    chapters = ["Contents", "Opening", "Topics", "Magic", "Waters", "Glossary", "Credits", "Index"]
    assert [title for level, title, _ in marks if level == 0] == chapters
    assert (1, "Topic 40x", home(pages, "s40")) in marks
    assert (1, "Kindle", home(pages, "kindle")) in marks


def test_every_link_leads_to_a_page(book, pages):
    with pikepdf.open(book) as pdf:
        targets = pikepdf.NameTree(pdf.Root.Names.Dests)
        reached = [
            {pdf.pages.index(pikepdf.Page(targets[str(link.Dest)][0])) + 1 for link in links}
            for links in (page.get("/Annots", ()) for page in pdf.pages)
        ]
        assert (pdf.docinfo.Title, pdf.Root.Lang) == ("Demo", "en")
    assert {home(pages, "kindle"), home(pages, "wick")} <= reached[home(pages, "opening") - 1]


def test_a_book_far_longer_than_it_looked_still_has_true_numbers(tmp_path):
    chapters = [{"name": f"Part {n}x", "text": f"at-p{n}."} for n in range(12)]
    chapters[0]["text"] += " See [[chapter:part_11x]]."
    css = {"templates/custom.css": ".block.title { break-before: page }"}
    pages = pages_of(printed(tmp_path, game_files(files=css, chapters=chapters)) / "rulebook.pdf")
    assert cited(pages, "Part 11x") == {home(pages, "p11")} == {13}


def test_a_short_index_shares_the_last_page(tmp_path):
    files = game_files("rulebook: {index: true}", spells=[{"name": "Kindle", "text": "Light."}])
    _, page = pages_of(printed(tmp_path, files) / "rulebook.pdf")
    assert re.search("Kindle Light.*Index Kindle 2", page)
    assert page.count("Demo") == 1


def test_the_index_joins_a_run_of_pages_and_tells_namesakes_apart(tmp_path):
    mention = {"text": "[[spell:ash]] and [[spell:ash]].", "new_page": True}
    chapters = [{"name": f"C{n}", **mention} for n in range(3)]
    chapters.append({"name": "Home", "entries": "spells + dooms", "new_page": True})
    content = {"spells": [{"name": "Ash"}], "dooms": [{"name": "Ash"}], "chapters": chapters}
    pages = pages_of(
        printed(tmp_path, game_files("rulebook: {index: yes}", **content)) / "rulebook.pdf"
    )
    assert "Ash (doom) 5 Ash (spell) 2–4, 5" in pages[-1]
