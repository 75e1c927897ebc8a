"""What the cards of one deck have in common."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, Self

from rulewright import library
from rulewright.diagnostics import Fault, Span, did_you_mean
from rulewright.emit.present.card_sizes import OverflowMode, Size, read_size
from rulewright.model.folder import IMAGE_SUFFIXES, own_templates
from rulewright.model.game import Game
from rulewright.model.printing import Back, PrintedDeck
from rulewright.runtime.entries import Entry


class BackDesign(NamedTuple):
    text: str | None
    image: str | None


@dataclass(frozen=True)
class Design:
    owner: Entry
    """The deck, or the army list."""
    size: Size
    overflow: OverflowMode
    art: Literal["fill", "fit"] = "fill"
    template: str | None = None
    back: BackDesign | None = None
    in_full: bool = False
    """Listed entries print with their whole text."""

    @classmethod
    def of(cls, game: Game, deck: PrintedDeck) -> Self:
        """Raises a Fault."""
        origin = game.origins[deck]
        return cls(
            deck,
            read_size(deck.size, origin.of("size")),
            deck.overflow,
            deck.art,
            deck.template and _template(game, deck.template, origin.of("template")),
            _read_back(game, deck.back, origin.of("back")),
        )


def own_back(game: Game, card: object, deck: object) -> BackDesign | None:
    """A card's own back: its field named `back`, unless `x-print` puts that on the front."""
    field = game.shape_of(card).by_key.get("back")
    if field is None or field.placement:
        return None
    origin = game.origins.get(card) or game.origins[deck]
    return _read_back(game, getattr(card, field.attribute), origin.of("back"))


def _read_back(game: Game, typed: object, span: Span) -> BackDesign | None:
    """A deck's `back`, or a card's: words, the name of a picture, or a record of both."""
    if isinstance(typed, Back):
        return BackDesign(typed.text, typed.image)
    if not typed:
        return None
    if not isinstance(typed, str):
        return BackDesign(str(typed), getattr(typed, "image", None))
    if typed.strip().lower().endswith(IMAGE_SUFFIXES):
        path = game.folder.locate(typed.strip(), span)
        return BackDesign(None, path.relative_to(game.folder.root).as_posix())
    return BackDesign(typed, None)


def _template(game: Game, typed: str, span: Span) -> str:
    name = typed.removeprefix("templates/").removeprefix("card/").removesuffix(".html")
    own = own_templates(game.folder, ".html")
    known = [path.removeprefix("templates/card/") for path in own if "/card/" in path]
    known += sorted(path.name for path in (library.TEMPLATES / "card").glob("*.html"))
    if f"{name}.html" not in known:
        hint = did_you_mean(name, (one.removesuffix(".html") for one in known))
        raise Fault.at(span, "missing-file", f'there is no "templates/card/{name}.html"', hint)
    return f"card/{name}.html"
