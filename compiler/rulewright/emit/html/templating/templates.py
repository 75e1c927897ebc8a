"""A game's templates, with all that they are given, and their mistakes as diagnostics."""

import re
import traceback
from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from fractions import Fraction
from functools import cache, partial
from typing import Any, cast

from jinja2 import TemplateNotFound, TemplateSyntaxError, Undefined, UndefinedError
from jinja2.exceptions import SecurityError
from markupsafe import Markup

from rulewright.diagnostics import Diagnostic, Fault, Span
from rulewright.emit.html import markdown
from rulewright.emit.html.assets import url_of
from rulewright.emit.html.icons import credits_for
from rulewright.emit.html.templating.marked_words import MARK, marker
from rulewright.emit.html.templating.sandbox import Loader, OverLimitError, Sandbox
from rulewright.emit.html.templating.views import (
    BadProseError,
    Plain,
    ProseView,
    Views,
    as_name,
    unwrap,
)
from rulewright.emit.html.typesetting import Typesetter
from rulewright.emit.present.parts import Parts
from rulewright.emit.present.roll_tables import roll_table
from rulewright.emit.present.sorted_fields import parts_of
from rulewright.emit.present.themes import Looks
from rulewright.emit.present.value_text import are_sentences
from rulewright.emit.present.words import Words, direction
from rulewright.model.game import Game
from rulewright.model.shapes import Shape
from rulewright.regex import regex
from rulewright.runtime.entries import Entry
from rulewright.runtime.symbols import Symbols
from rulewright.runtime.translated import TwoSided, original, printed

_QUOTED = regex(r"(?<!\w)'([^']*)'")
_MARK = "\ufdd0"
"""Stands for a decimal mark until it is known whether the number is in text or in CSS."""
_CODE = regex(r"""<style.*?</style>|<(?:[^<>"']|"[^"]*"|'[^']*')*+>""", re.DOTALL)
_SETTINGS = ("id", "name", "version", "subtitle", "language", "credits", "image")
_NOT_FOR_NAMESAKES = frozenset({"keyword", "condition", "symbol"})
"""A game's own kind of one of these names does not get the standard kind's template."""


class Templates:
    """For one medium: a folder of `templates/` such as `card` or `book`.

    An embed is rendered by the medium's `embed.html`, which is given `entry`.
    """

    def __init__(
        self,
        game: Game,
        medium: str,
        link: Callable[[Entry, str], str] = as_name,
        words: Words | None = None,
    ) -> None:
        self.game = game
        self.medium = medium
        self.views = Views(game, link, self._embed, words or Words(game))
        self.looks = Looks(game)
        self.icons = game.folder.icons()
        self.typesetter = Typesetter(game)
        self.loader = Loader(game.folder)
        self.environment = Sandbox(self.loader, self.views.html)
        self.environment.globals.update(self._globals())
        self.environment.filters.update(self._filters())
        self.environment.tests["sentences"] = are_sentences
        self.environment.tests["symbols"] = lambda value: isinstance(value, Symbols)
        self._mistakes: dict[Diagnostic, Diagnostic] = {}
        self._has = cache(self.loader.has)
        self._has_own = cache(game.folder.has)
        self._depth = 0
        locale = self.views.locale
        has_point = locale.decimal_mark == "."
        self._undecided = locale if has_point else replace(locale, decimal_mark=_MARK)

    def for_kind(self, value: object) -> str:
        """The template of a value's kind, or of the standard kind that it extends."""
        shape = self.game.shape_of(value)
        for name in kind_names(shape):
            template = f"{self.medium}/{name}.html"
            if name in _NOT_FOR_NAMESAKES and name != shape.standard:
                if self._has_own(f"templates/{template}"):
                    return template
            elif self._has(template):
                return template
        return f"{self.medium}/default.html"

    def render(self, name: str, about: object = None, /, **given: object) -> Markup:
        """`about` is the entry being printed. Give values as `views.of` makes them.

        Raises a Fault.
        """
        environment = self.environment
        if not self._depth:
            environment.start_clock()
        self._depth += 1
        origin = self.game.origins.get(about) or self.game.origins[self.game.settings]
        outer, self.views.place = self.views.place, origin.span
        locale, self.views.locale = self.views.locale, self._undecided
        try:
            return _with_mark(environment.get_template(name).render(given), locale.decimal_mark)
        except Fault:
            raise
        except Exception as error:
            if not self.loader.own and not isinstance(error, OverLimitError | RecursionError):
                raise
            fault = _template_fault(error, self.loader, origin.span)
            # A template that cannot be read is as wrong for one entry as for another.
            is_general = isinstance(error, TemplateSyntaxError)
            raise (fault if is_general else self.naming(about, fault)) from None
        finally:
            self._depth -= 1
            self.views.place, self.views.locale = outer, locale

    def icon_credits(self, pages: Iterable[str]) -> list[str]:
        """What must be printed with some finished HTML, for the sets that its icons are from."""
        return credits_for(self.icons, self.views.words["icon_credit"], pages)

    def naming(self, about: object, fault: Fault) -> Fault:
        """Adds the first entry that ran into a template's mistake, so that it is told only once."""
        (found,) = fault.diagnostics
        if isinstance(about, Entry) and (origin := self.game.origins.get(about)):
            entry = f'the {self.game.shape_of(about).name} "{about.name}"'
            place = (
                ""
                if found.span == origin.span
                else f" ({origin.span.file.path}:{origin.span.line})"
            )
            named = replace(found, message=f"{found.message}, while printing {entry}{place}")
            found = self._mistakes.setdefault(found, named)
        return Fault(found)

    def _embed(self, entry: Entry) -> str:
        return self.render(f"{self.medium}/embed.html", entry, entry=self.views.of(entry))

    def _globals(self) -> dict[str, Any]:
        game, views = self.game, self.views
        settings = {key: views.of(getattr(game.settings, key)) for key in _SETTINGS}

        def own_word(name: object) -> str:
            """A block or a macro that names an icon has already printed the name, translated."""
            word = str(original(name))
            return word if word in self.icons else game.translations.source_of(word)

        def icon(name: object) -> Markup:
            try:
                self.icons.check(chosen := self.icons.for_templates(own_word(name)), views.place)
            except Fault as fault:
                (found,) = fault.diagnostics
                raise UndefinedError(f"{found.message}\n{found.hint or ''}") from None
            return markdown.icon(chosen)

        def parts(value: object, without: Collection[str] = (), in_full: bool = False) -> Parts:
            return parts_of(views, unwrap(value), without, in_full)

        @cache
        def entries(kind: str) -> object:
            return views.of(tuple(self._catalogue(kind)))

        def entry(kind: str, id: str) -> object:
            if (found := self._catalogue(kind).get(id)) is None:
                raise UndefinedError(f'there is no {kind} "{id}"')
            return views.of(found)

        # Functions, unlike methods and partials, show a template nothing of what they hold.
        return {
            "game": settings | {"direction": direction(game.settings.language)},
            "words": dict(views.words),
            "kind_name": lambda kind: views.words.kind(kind),
            "parts": parts,
            "entries": entries,
            "entry": entry,
            "rows": lambda table: roll_table(views, unwrap(table)).rows,
            "roll_table_of": lambda table: roll_table(views, unwrap(table)),
            "grid": lambda chart: views.grid(chart),
            "kind": lambda value: game.shape_of(unwrap(value)).name,
            "standard_kind": lambda value: game.shape_of(unwrap(value)).standard,
            "label": lambda value, key: views.words.field(game.shape_of(unwrap(value)).by_key[key]),
            "theme": lambda value: self.looks.of(unwrap(value)).css,
            "icon": icon,
            MARK: marker(game.translations, views.inline),
            "has_icon": lambda name: isinstance(name, str) and own_word(name) in self.icons,
        }

    def _catalogue(self, kind: str) -> Any:
        for name, shape in self.game.kinds.items():
            if kind in (name, shape.plural):
                return self.game.catalogues[name]
        raise UndefinedError(f'the game has no "{kind}"')

    def _filters(self) -> dict[str, Callable[..., object]]:
        views = self.views
        return {
            "inline": views.inline,
            "prose": partial(_prose, views),
            "run_in": partial(_run_in, views),
            "url": lambda path: url_of(str(path)) if path is not None else "",
            "original": _original,
            "percent": partial(_percent, views),
        }


def kind_names(shape: Shape) -> list[str]:
    """The name of a kind, and of any standard kind that it extends."""
    return [name for name in dict.fromkeys((shape.name, shape.standard)) if name]


def _with_mark(html: str, mark: str) -> Markup:
    """A reader gets the language's decimal mark, but `width: 1.5em` must keep its point."""
    if _MARK in html:
        html = _CODE.sub(lambda code: code[0].replace(_MARK, "."), html).replace(_MARK, mark)
    return Markup(html)


def _original(value: object) -> object:
    return Plain(value.original) if isinstance(value, TwoSided) else value


def _prose(views: Views, text: object, heading_shift: int = 0) -> ProseView | Markup:
    if text is None or text == "":
        return Markup()
    prose = text._prose if isinstance(text, ProseView) else views.read(printed(text))
    return views.prose(prose, heading_shift) if heading_shift else ProseView._of(prose, views)


def _run_in(views: Views, value: object, lead: object = "") -> Markup:
    if isinstance(value, ProseView):
        blocks: str = views.prose(value)
    else:
        blocks = f"<p>{html}</p>" if (html := views.html(value)) else ""
    return markdown.run_in(blocks, views.inline(lead))


def _percent(views: Views, chance: Fraction | Undefined | None) -> str:
    return "" if chance is None else views.locale.percent(cast(Fraction, chance))


def _template_fault(error: Exception, loader: Loader, fallback: Span) -> Fault:
    """An error as a Fault, at the innermost line of the game's own templates that led to it."""
    places = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, TemplateSyntaxError):
        places.append((error.filename or "", error.lineno))
    own = [loader.own[name].at(line or 1) for name, line in places if name in loader.own]
    span = own[-1] if own else fallback
    match error:
        case BadProseError(args=(Diagnostic() as found,)):
            return Fault(replace(found, span=span))
        case OverLimitError():
            return Fault.at(span, "limit", f"this template {error}")
        case RecursionError() | MemoryError():
            return Fault.at(span, "limit", "this template includes or calls itself without end")
        case TemplateNotFound():
            hint = 'name it from the game\'s templates/, or as "std:card/default.html"'
            return Fault.at(span, "bad-template", f'there is no template "{error.name}"', hint)
        case TemplateSyntaxError():
            return Fault.at(span, "bad-template", f"this template cannot be read: {error.message}")
        case SecurityError():
            return Fault.at(span, "bad-template", "a template may only read a game's fields")
        case UndefinedError():
            message, _, advice = str(error).partition("\n")
            return Fault.at(span, "bad-template", _QUOTED.sub(r'"\1"', message), advice or None)
    return Fault.at(span, "bad-template", f"this cannot be worked out: {error}")


def check_syntax(game: Game, path: str) -> None:
    """Raises a Fault if one of a game's templates cannot be compiled."""
    templates = Templates(game, "card")
    # Books add these, and compiling needs only their names.
    templates.environment.filters.update(unlinked=str, in_rows=str)
    templates.environment.tests["brief"] = lambda _: True
    try:
        templates.environment.get_template(path.removeprefix("templates/"))
    except (TemplateSyntaxError, TemplateNotFound, RecursionError, SyntaxError) as error:
        raise _template_fault(error, templates.loader, game.folder.read(path).at()) from None
