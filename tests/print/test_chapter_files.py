"""A chapter's Markdown file, in the printed book."""

import re

import pypdfium2
import pytest

from print.book_pages import game_files, pages_of, pages_with, printed, prose

PLAY = f"""# How it goes

See [the *turns*](#turns--rounds), [ours](#example), [theirs](war.md#example), [war](war.md),
[again](#example-1), [Kindle](#kindle), [inner](#inner-part) and [quick](#quick).

{prose(3)}

Last of the first page.
\\page

## Turns & rounds

### Small part

\\page
\\page
## Example

First example.

\\page

## Example

Second example.

\\page
"""


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    files = game_files(
        "rulebook: {contents: true, index: false}",
        {"play.md": PLAY, "war.md": "## Example\n\nWar example.\n\n\\page"},
        chapters=[
            {"name": "Play", "file": "play.md"},
            {"name": "War", "file": "war.md", "new_page": True, "entries": "cards"},
            {"name": "Quick", "text": "Elsewhere.", "book": "reference"},
        ],
        cards=[{"name": "Kindle", "text": "Light it.\n\n# Inner part\n\nMore."}],
    )
    return printed(tmp_path_factory.mktemp("chapters"), files) / "rulebook.pdf"


def test_a_page_break_starts_one_page(book):
    pages = pages_of(book)
    marks = ["Last of the first", "First example", "Second example", "War example", "Light it"]
    (first,) = pages_with(pages, marks[0])
    assert [pages_with(pages, mark) for mark in marks] == [[first + n] for n in range(5)]
    assert len(pages) == first + 4
    assert not pages_with(pages, "\\page")


def test_a_link_to_a_heading_gives_its_page(book):
    pages = pages_of(book)
    homes = {
        "the turns": "Small part",
        "ours": "First example",
        "theirs": "War example",
        "war": "War example",
        "again": "Second example",
        "Kindle": "Light it",
        "inner": "Light it",
    }
    (text,) = (page for page in pages if "See the turns" in page)
    for words, mark in homes.items():
        assert [int(re.search(rf"{words} ?\(p\. ?(\d+)\)", text)[1])] == pages_with(pages, mark)
    assert "and quick." in text


def test_the_sections_under_one_title_are_in_the_contents(book):
    with pypdfium2.PdfDocument(book) as document:
        text = document[1].get_textpage().get_text_range()
    assert "Turns & rounds" in text.partition("Play")[2].partition("War")[0]
    assert "Small part" not in text
