"""Draws the README's pictures: the card that its YAML makes, and pages of the built games."""

import re
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageOps

from rulewright import pipeline
from rulewright.emit.outputs.decks import deck_cards
from rulewright.emit.pdf.card_pictures import face_pictures
from rulewright.model.core_kinds import DECK

ROOT = Path(__file__).parent.parent
PICTURES = ROOT / "docs/pictures"
HEIGHT, GAP = 420, 10
COVERS = ("wraithsight", "wayshielders", "glog", "arthurian", "single_combat")
PAGES = (
    ("wraithsight/rulebook.pdf", 13),
    ("wayshielders/reference.pdf", 1),
    ("glog/decks/spells.pdf", 1),
    ("arthurian/decks/pack.pdf", 1),
    ("single_combat/rulebook.pdf", 7),
)


def readme_card() -> bytes:
    typed = re.findall(r"(?s)```yaml\n(.*?)```", (ROOT / "README.md").read_text())[0]
    with tempfile.TemporaryDirectory() as scratch:
        (Path(scratch) / "game.yaml").write_text("id: example\nname: Example\n")
        (Path(scratch) / "cards.yaml").write_text(typed)
        loaded = pipeline.load(Path(scratch))
        assert loaded.value, loaded.diagnostics
        game = loaded.value.game
        cards = deck_cards(game, game.entries_of(DECK)[0]).value
        assert cards
        pictures = face_pictures(game, cards[0].front, dpi=200).value
        assert pictures
        return pictures[0]


def page(path: str, number: int) -> Image.Image:
    with pypdfium2.PdfDocument(ROOT / "build" / path) as pdf:
        drawn = pdf[number - 1].render(2).to_pil().convert("RGB")
    return ImageOps.expand(ImageOps.contain(drawn, (HEIGHT, HEIGHT)), 1, "#b8bec2")


def gallery() -> Image.Image:
    rows = [[page(f"{game}/rulebook.pdf", 1) for game in COVERS], [page(*one) for one in PAGES]]
    step = max(one.width for row in rows for one in row) + GAP
    sheet = Image.new("RGB", (step * len(COVERS) - GAP, 2 * (HEIGHT + 2) + GAP), "white")
    for down, row in enumerate(rows):
        for across, one in enumerate(row):
            sheet.paste(one, (across * step, down * (HEIGHT + 2 + GAP)))
    return sheet


if __name__ == "__main__":
    (PICTURES / "card.png").write_bytes(readme_card())
    gallery().save(PICTURES / "gallery.jpg", quality=88)
