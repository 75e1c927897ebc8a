"""The HTML of the fronts and backs of cards. Nothing here lays anything out."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Self

from markupsafe import escape

from rulewright import limits
from rulewright.diagnostics import Fault, Span
from rulewright.emit.html.assets import Assets
from rulewright.emit.html.cards import template_tags
from rulewright.emit.html.cards.batch_page import BatchPage, stack_css
from rulewright.emit.html.cards.in_set import InSet
from rulewright.emit.html.cards.size_estimates import TemplateSize
from rulewright.emit.html.css.stylesheets import Style, style_of
from rulewright.emit.html.templating.templates import Templates, kind_names
from rulewright.emit.html.typography import with_safe_spaces
from rulewright.emit.present.card_sets import CardSets
from rulewright.emit.present.card_shades import drawing_colours, shades_css
from rulewright.emit.present.card_sizes import BLEED
from rulewright.emit.present.deck_design import CENTRED, BackDesign, Design, framing_of, own_back
from rulewright.emit.present.expansion import first_printing, in_the_name_of
from rulewright.emit.present.sorted_fields import parts_of, subject_of
from rulewright.emit.present.themes import Look
from rulewright.emit.present.words import Words, direction
from rulewright.frozen import frozen
from rulewright.model.folder import own_templates
from rulewright.model.game import Game
from rulewright.model.shapes import Shape
from rulewright.output.cache import digest
from rulewright.runtime.entries import Entry
from rulewright.runtime.tables import Row


@frozen
class Face:
    name: str
    about: Entry
    """Where its faults are reported."""
    html: str
    colours: str
    """A CSS rule for its theme, or nothing if it has the game's own."""
    page: BatchPage
    style: Style
    digest: str
    """Equal for faces that look the same; it changes with their pictures, fonts and CSS."""


def page_of_batch(faces: Sequence[Face]) -> BatchPage:
    """The page that some faces share, with the CSS for all their themes."""
    rules = "".join(dict.fromkeys(face.colours for face in faces))
    page = faces[0].page
    return page._replace(opening=f"{page.opening}<style>{rules}</style><body>")


class FaceMaker:
    """For one game. It makes each face once. Its methods raise Faults."""

    most_characters = limits.CARD_CHARACTERS

    def __init__(self, game: Game, low_ink: bool = False) -> None:
        self.game = game
        self.low_ink = low_ink
        self.templates = Templates(game, "card")
        self.sets = CardSets(game)
        self._direction = direction(game.settings.language)
        self._assets = Assets(game.folder)
        self._pages: dict[tuple[Design, str], tuple[BatchPage, str]] = {}
        self._styles: dict[str, Style] = {}
        self._fronts: dict[tuple[Design, int], tuple[Face, object]] = {}
        """By the `id` of the card, which is kept so that no other can get that id."""
        self._backs: dict[object, Face] = {}
        self._makers_of_backs: dict[Entry, Self] = {}
        self._makers_for_bases: dict[Game, Self] = {}

    @cached_property
    def style(self) -> Style:
        """That of the plain design."""
        return self._style_of("plain")

    def _style_of(self, design: str) -> Style:
        """Each design has its own, so that no card pays for the rules and fonts of another."""
        if design not in self._styles:
            names = ["card/style.css"]
            if design != "plain":
                names += ["card/designs/common.css", f"card/designs/{design}.css"]
            names += ["card/guard.css"] if self._is_customised else []
            self._styles[design] = style_of(self.game, *names)
        return self._styles[design]

    @cached_property
    def _is_customised(self) -> bool:
        return bool(own_templates(self.game.folder, ".html", ".css"))

    def front(self, design: Design, card: object) -> Face:
        if (known := self._fronts.get(key := (design, id(card)))) is None:
            known = self._fronts[key] = self._front(design, card), card
        return known[0]

    def _front(self, design: Design, card: object) -> Face:
        views = self.templates.views
        subject = subject_of(views, card) or card
        about = subject if subject in self.game.origins else design.owner
        assert isinstance(about, Entry)
        template = design.template or self.templates.for_kind(card)
        if template == "card/default.html" and not design.template:
            template = self.templates.for_kind(subject)
        place = self.sets.place_of(card, design.owner)
        parts = parts_of(views, card, place.keys, in_full=design.in_full)
        shape = self.game.shape_of(subject)
        parts.title = parts.title or _stand_in_title(card, shape, views.words)
        framing = framing_of(self.game, design, subject, card)
        return self._face(
            design,
            template,
            parts.title,
            about,
            self.templates.looks.of(card, self.templates.looks.of(design.owner)),
            [f"kind-{kind}" for kind in kind_names(shape)],
            card=parts.of,
            p=parts,
            in_set=InSet.of(place),
            framing="" if framing == CENTRED else framing.css,
        )

    def back(self, design: Design, card: object, shared_look: Look) -> Face:
        """A card's own back, or else its deck's. An expansion's are those of its base."""
        if (maker := self._maker_of_backs(design.owner)) is not self:
            return maker.back(design, card, shared_look)
        own = own_back(self.game, card, design.owner)
        back = own or design.back or self._plain_back(design)
        about = card if own and isinstance(card, Entry) else design.owner
        look = self.templates.looks.of(card, shared_look) if own else shared_look
        # Cards share a back, unless the game's own template may print their other fields on it.
        key = design, back, look, card if self._has_own_back else None
        if key not in self._backs:
            views = self.templates.views
            self._backs[key] = self._face(
                replace(design, overflow="shrink"),
                "card/back.html",
                f"the back of {about.name}",
                about,
                look,
                ["back"],
                card=views.of(card),
                back=views.of(back._asdict()),
            )
        return self._backs[key]

    def _maker_of_backs(self, owner: Entry) -> Self:
        """An expansion's cards and pieces are mixed with those of its base, face down."""
        if owner not in self._makers_of_backs:
            first, _ = first_printing(self.game, owner)
            if first is not self.game and first not in self._makers_for_bases:
                maker = type(self)(in_the_name_of(first, self.game), self.low_ink)
                self._makers_for_bases[first] = maker
            self._makers_of_backs[owner] = self._makers_for_bases.get(first, self)
        return self._makers_of_backs[owner]

    def _plain_back(self, design: Design) -> BackDesign:
        """For a deck that has none: its name, or its initials where the name has no room."""
        name = design.owner.name
        if not TemplateSize.of(design, self._direction).back_holds(name):
            name = "".join(word[0] for word in name.split()[:2]).upper()
        return BackDesign(name, None)

    @cached_property
    def _has_own_back(self) -> bool:
        return self.game.folder.has("templates/card/back.html")

    def _face(
        self,
        design: Design,
        template: str,
        name: str,
        about: Entry,
        look: Look,
        classes: list[str],
        **given: object,
    ) -> Face:
        width, height = design.size
        size = TemplateSize.of(design, self._direction)
        deck = self.templates.views.of(design.owner)
        is_plain = design.name == "plain"
        if not is_plain:
            given["colours"] = drawing_colours(look, self.low_ink)
        inner: str = self.templates.render(template, about, deck=deck, size=size, **given)
        if len(inner) > self.most_characters:
            message = f'"{name}" is far too long for a card'
            hint = f"the limit is {self.most_characters:,} characters of HTML"
            raise Fault.at(self.game.origins[about].span, "limit", message, hint)
        head = ""
        if self.templates.loader.own:
            head, inner = template_tags.separate_head(str(inner))
            if wrong := template_tags.imbalance(inner):
                place = self._place(template, wrong[1]) or self.game.origins[about].span
                fault = Fault.at(place, "bad-template", f"this template {wrong[0]}")
                raise self.templates.naming(about, fault)
        classes.append(f"art-{design.art}")
        classes += ["landscape"] if width > height else []
        classes += ["low-ink"] if self.low_ink else []
        classes += [] if is_plain else [f"design-{design.name}"]
        if design.titles != "plain" and not self.low_ink:
            classes.append(f"titles-{design.titles}")
        colours = ""
        if look != self.templates.looks.of_game:
            classes.append(look.css_class)
            colours = look.rule + self._shades(design, f".{look.css_class}", look)
        html = f'<div class="face {escape(" ".join(classes))}">{inner}</div>'
        html = with_safe_spaces(self.templates.typesetter.html(html, self.low_ink))
        page, shared = self._page(design, head)
        content = digest(shared, html, self._assets.digest_of_mentions(html))
        return Face(name, about, html, colours, page, self._style_of(design.name), content)

    def _shades(self, design: Design, selector: str, look: Look) -> str:
        return "" if design.name == "plain" else f"{selector}{{{shades_css(look, self.low_ink)}}}"

    def _place(self, template: str, clue: str) -> Span | None:
        """Where some text last stands in the game's templates, trying the named one first."""
        own = self.templates.loader.own
        for file in filter(None, (own.get(f"templates/{template}"), *own.values())):
            if (start := file.text.lower().rfind(clue)) >= 0:
                return Span(file, start, start + len(clue))
        return None

    def _page(self, design: Design, head: str) -> tuple[BatchPage, str]:
        """The page that its faces are laid out on, and a digest of all that they share."""
        if (design, head) not in self._pages:
            language = self.game.settings.language
            geometry = _variables(design, TemplateSize.of(design, self._direction))
            has_ground = self._is_customised or design.name != "plain"
            geometry += stack_css(design.size, ".face" if has_ground else ".back")
            # Faces of one page share a batch, so each design and style needs a page of its own.
            style = self._style_of(design.name)
            geometry += self._shades(
                design, f"/*{design.name}*/:root", self.templates.looks.of_game
            )
            geometry += f"/*{style.digest}*/"
            opening = (
                f'<!doctype html><html lang="{escape(language)}" dir="{self._direction}">'
                f"{head}<style>{geometry}</style>"
            )
            page = BatchPage(
                opening,
                *design.size,
                design.overflow,
                self.templates.views.words["of"],
                design.shrinks_first,
            )
            shared = digest(style.digest, repr(page), self._assets.digest_of_mentions(head))
            self._pages[design, head] = page, shared
        return self._pages[design, head]


def _stand_in_title(record: object, shape: Shape, words: Words) -> str:
    if isinstance(record, Row):
        return words.totals(record)
    return str(record) if shape.short else words.heading(shape.name)


def _variables(design: Design, size: TemplateSize) -> str:
    width, height = design.size
    return (
        f":root{{--width:{width}pt;--height:{height}pt;--bleed:{BLEED}pt;--text-size:{size.text}pt;"
        f"--small-size:{size.small}pt}}"
    )
