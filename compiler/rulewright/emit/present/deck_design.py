"""What the cards of one deck have in common."""

from typing import Literal, NamedTuple, Self

from rulewright import library
from rulewright.diagnostics import Fault, Span, did_you_mean
from rulewright.emit.present.card_sizes import OverflowMode, Size, read_size
from rulewright.emit.present.units import MM
from rulewright.frozen import frozen
from rulewright.model.core_kinds import DECK
from rulewright.model.folder import IMAGE_SUFFIXES, own_templates
from rulewright.model.game import Game
from rulewright.model.printing import Back, Framing, PrintedDeck
from rulewright.model.types import Maybe, Named
from rulewright.runtime.entries import Entry

TINY = 30
"""In millimetres. A card with a shorter side has no room for a frame."""
_DESIGNS = ("plain", "framed", "full_art", "datasheet", "playing_card")


class ArtFraming(NamedTuple):
    """The part of a picture that shows. `x` and `y` run from 0 to 100."""

    zoom: float = 1
    x: int = 50
    y: int = 50

    def under(self, framing: object) -> Self:
        """This, with whatever an author's framing chooses in place of its own."""
        if not isinstance(framing, Framing):
            return self
        return type(self)(
            float(framing.zoom or self.zoom),
            self.x if framing.x is None else framing.x,
            self.y if framing.y is None else framing.y,
        )

    @property
    def css(self) -> str:
        """For a picture in a window. The spot at `x` and `y` stays still as it is enlarged."""
        spare = 1 - self.zoom
        return (
            f"width:{self.zoom:.1%};height:{self.zoom:.1%};object-position:{self.x}% {self.y}%;"
            f"left:{spare * self.x:.1f}%;top:{spare * self.y:.1f}%"
        )


CENTRED = ArtFraming()


class BackDesign(NamedTuple):
    text: str | None
    image: str | None


@frozen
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
    shrinks_first: bool = False
    """A card continues only if even much smaller text would not fit it."""
    name: str = "plain"
    """Any other has a template and a stylesheet in `templates/card/designs/`."""
    titles: str = "plain"
    framing: ArtFraming = CENTRED

    @classmethod
    def of(cls, game: Game, deck: PrintedDeck) -> Self:
        """Raises a Fault."""
        origin = game.origins[deck]
        # A game's own field of one of these names means something else.
        own = game.shape_of(deck).by_key
        name = "plain" if "design" in own else deck.design
        titles = None if "titles" in own else deck.titles
        size = read_size(deck.size, origin.of("size"), is_landscape=name == "datasheet")
        name = "plain" if min(size) < TINY * MM else name
        # A unit's menu of options is as long as it is, and its author cannot shorten it.
        is_units = "overflow" not in origin.fields and _has_units(game, deck)
        return cls(
            deck,
            size,
            "continue" if is_units else deck.overflow,
            deck.art,
            deck.template and _template(game, deck.template, origin.of("template")),
            _read_back(game, deck.back, origin.of("back")),
            shrinks_first=is_units,
            name=name,
            titles=titles or ("shadow" if name == "full_art" else "plain"),
            framing=CENTRED.under(deck.framing),
        )

    @classmethod
    def of_list(cls, game: Game, army: Entry) -> Self:
        """For the cards of an army list. Raises a Fault."""
        name, is_squads = "plain", game.shape_of(army).standard == "army"
        if is_squads:
            decks = (deck for deck in game.entries_of(DECK) if _has_units(game, deck))
            is_matched = any(getattr(deck, "design", "") == "datasheet" for deck in decks)
            name = "datasheet" if is_matched else name
        # A game's own kind may mean something else by this field.
        if (chosen := getattr(army, "card_design", None)) in _DESIGNS:
            name = str(chosen)
        typed, span = (
            getattr(army, "card_size", None) or "tarot",
            game.origins[army].of("card_size"),
        )
        size = read_size(typed, span, is_landscape=name == "datasheet")
        name = "plain" if min(size) < TINY * MM else name
        return cls(army, size, "continue", in_full=True, shrinks_first=is_squads, name=name)


def _has_units(game: Game, deck: PrintedDeck) -> bool:
    titles = {title for title, shape in game.shapes.items() if shape.standard == "unit"}
    return bool(titles) and any(type(card).__name__ in titles for card in deck.cards)


def framing_of(game: Game, design: Design, *owners: object) -> ArtFraming:
    """The deck's framing, under that of any field of each owner in turn."""
    framing = design.framing
    for owner in owners:
        for field in game.shape_of(owner).fields:
            if isinstance(field.type, Maybe | Named):
                framing = framing.under(getattr(owner, field.attribute))
    return framing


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
        return BackDesign(None, game.folder.name_of(path))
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
