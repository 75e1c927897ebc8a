"""The words that cards and books supply themselves, which `words` in game.yaml replaces."""

import re
from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Literal

from rulewright.diagnostics import Diagnostic, did_you_mean
from rulewright.diagnostics.span import find_in
from rulewright.emit.present.alphabets import alphabetical
from rulewright.emit.present.print_options import SheetLayout
from rulewright.emit.present.value_text import with_minus
from rulewright.model.game import Game
from rulewright.model.locales import language_of
from rulewright.model.names import label
from rulewright.model.printing import BookLayout
from rulewright.model.translation import DESCRIPTION, KIND, LABEL, NO_TRANSLATIONS
from rulewright.model.types import Field
from rulewright.model.words import (
    PLACEHOLDER,
    nouns_of,
    own_words,
    placeholder_fault,
    standard_words,
)
from rulewright.regex import regex
from rulewright.runtime.tables import Row, totals_text
from rulewright.runtime.translated import printed
from rulewright.runtime.wording import ENGLISH

_LAST_NUMBER = regex(r"[0-9]+$")
_WORDED_AS = {"models": "models", "squads": "squads", "points": "points", "unit": "kind_unit"}
"""The fields of standard armies whose labels are words that we have already."""


class Words(dict[str, str]):
    """By their keys. A `layout` has words for one book alone. With no game, they are English."""

    def __init__(self, game: Game | None = None, layout: BookLayout | None = None) -> None:
        super().__init__(game.words if game else standard_words())
        self.language = game.settings.language if game else "en"
        self.locale = game.locale if game else ENGLISH
        self._translations = game.translations if game else NO_TRANSLATIONS
        self.labels: dict[str, str] = {}
        for one in (game.settings.rulebook if game else None, layout):
            self.labels |= _labels(one)
        if layout:
            self.update(own_words(_typed(layout)))
        own_kinds = (one for one in game.shapes.values() if not one.standard) if game else ()
        self._own_names = {name for one in own_kinds for name in (one.name, one.plural)}

    def say(self, key: str, **values: object) -> str:
        """A word with its placeholders filled in."""

        def filled(found: re.Match[str]) -> str:
            if found[1] not in values:
                return found[0]
            value = values[found[1]]
            text = self.locale.show(value)
            if not isinstance(value, int | Fraction):
                # The noun of a range, such as 5–10, agrees with its last number.
                value = int(last[0]) if (last := _LAST_NUMBER.search(text)) else 0
            elif value < 0:
                text = with_minus(text)
            return f"{text} {self.locale.noun(value, *nouns_of(found))}" if found[2] else text

        return PLACEHOLDER.sub(filled, self[key])

    def joined(self, word: Literal["and", "or"], names: Iterable[object]) -> str:
        return self.locale.listed(map(str, names), last=f" {word} ")

    def alphabetical(self, name: str) -> tuple[str, str]:
        """A sort key."""
        return alphabetical(name, self.language)

    def kind(self, name: str) -> str:
        """A kind's name or plural, as it prints inside a sentence."""
        ours = None if name in self._own_names else self.get(f"kind_{name}")
        own = self._translations.known(KIND, name.replace("_", " "))
        return printed(self.labels.get(name) or ours or own)

    def heading(self, name: str) -> str:
        """A kind's name or plural, as it prints on its own."""
        return label(self.kind(name))

    def field(self, field: Field) -> str:
        key, own = f"field_{field.key}", field.label or label(field.key)
        is_ours = (field.is_standard or not field.label) and own == standard_words().get(key)
        if field.is_standard and field.key in _WORDED_AS and own == label(field.key):
            own = label(self[_WORDED_AS[field.key]])
        return str(self.labels.get(field.key) or (self[key] if is_ours else own))

    def meaning(self, field: Field) -> str:
        """What a standard schema says of a field is for authors, so it is left out."""
        own = field.description.strip() if field.has_own_description else ""
        return printed(self._translations.known(DESCRIPTION, own))

    def total(self, name: str) -> str:
        """The label of one of a list's totals."""
        return printed(self._translations.known(LABEL, label(name)))

    def constant(self, name: str) -> str:
        """As an expansion's list of changes calls it."""
        return printed(self._translations.known(LABEL, label(name).lower()))

    def how_to_print(self, layout: SheetLayout) -> str:
        """The note in the margin of a sheet of cards."""
        return self[f"print_{layout.replace('-', '_')}"]

    def totals(self, row: Row) -> str:
        """The rolls that give a table's row: 7, 2–4, 12+ or 3 or less."""
        lowest, highest = row.lowest, row.highest
        if lowest is None:
            return self["any"] if highest is None else f"{highest} {self['or_less']}"
        if highest is not None and lowest < min(highest, 0):
            return f"{lowest} {self['to']} {highest}"
        return totals_text(lowest, highest)


def _labels(layout: BookLayout | None) -> Mapping[str, str]:
    return getattr(layout and layout.words, "labels", None) or {}


def _typed(layout: BookLayout | None) -> dict[str, str]:
    typed = layout and layout.words
    return {key: word for key in standard_words() if (word := getattr(typed, key, None))}


def check_words(game: Game) -> list[Diagnostic]:
    """Finds each placeholder that nothing fills, and each label that renames nothing."""
    found = []
    for book in ("rulebook", "reference"):
        if not ((layout := getattr(game.settings, book)) and layout.words):
            continue
        span = game.origins[game.settings].of(book)
        found += [
            Diagnostic("bad-word", fault, getattr(word, "span", None) or find_in(span, key) or span)
            for key, word in _typed(layout).items()
            if (fault := placeholder_fault(key, word, may_omit=True))
        ]
        known = {
            name: None
            for shape in game.shapes.values()
            for name in (shape.name, shape.plural or shape.name, *shape.by_key)
        }
        found += [
            Diagnostic(
                "unknown-field",
                f'the game has no kind or field "{key}" to give a label',
                find_in(span, key) or span,
                did_you_mean(key, known, "use a kind, its plural or a field's key"),
            )
            for key in _labels(layout)
            if key not in known
        ]
    return found


_RIGHT_TO_LEFT = frozenset({"ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi"})


def direction(language: str) -> str:
    """For the `dir` attribute of a document."""
    return "rtl" if language_of(language) in _RIGHT_TO_LEFT else "ltr"
