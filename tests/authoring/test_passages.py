"""The passage that the preview shows is the one that changed."""

import io

import pypdfium2
import pytest
from PIL import Image

from rulewright.authoring.preview import passages
from support import load, write_game

PARAGRAPHS = [f"Opening{n} {'and so on ' * 30}" for n in range(120)]
FILES = {
    "book.yaml": """
        chapters:
          - {name: Start, text: "See [[chapter:end]]."}
          - {name: Middle, file: middle.md, new_page: true}
          - {name: End, text: The last word.}
          - {name: Crib, book: reference, text: Roll high.}
    """,
    "middle.md": "\n\n".join(PARAGRAPHS),
}


def middle(*replacement):
    return {"middle.md": "\n\n".join([*PARAGRAPHS[:70], *replacement, *PARAGRAPHS[71:]])}


@pytest.fixture
def after_saving(tmp_path, monkeypatch):
    """Saves some files, and gives the words of the passage, if one is shown."""
    watcher, pdfs, crop = passages.Passages(), [], passages._cropped
    monkeypatch.setattr(passages, "_cropped", lambda pdf: pdfs.append(pdf) or crop(pdf))

    def save(files):
        if (png := watcher.picture(load(write_game(tmp_path, files)).game)) is None:
            return None
        width, height = Image.open(io.BytesIO(png)).size
        assert 60 < height < width
        with pypdfium2.PdfDocument(pdfs.pop()) as pdf:
            return " ".join(page.get_textpage().get_text_range() for page in pdf)

    assert save(FILES) is None
    return save


@pytest.mark.parametrize(
    ("files", "shown"),
    [
        (middle("Reworded."), "Reworded."),
        (middle("## A new heading", "See [[chapter:start]]."), "A new heading"),
        (middle(), "Opening71"),
        ({"book.yaml": FILES["book.yaml"].replace("high", "low")}, "Roll low."),
    ],
    ids=["reworded", "a heading that the contents gain", "removed", "in the reference"],
)
def test_it_holds_the_change_and_little_else(after_saving, files, shown):
    words = after_saving(files)
    assert shown in words
    assert words.count("Opening") < 10


def test_a_save_that_changes_no_page_shows_none(after_saving):
    assert after_saving({"book.yaml": FILES["book.yaml"] + "# A note."}) is None


def test_a_new_look_is_shown_on_the_last_change(after_saving):
    after_saving(middle("Reworded."))
    assert "REWORDED." in after_saving({"templates/custom.css": "p { text-transform: uppercase }"})
