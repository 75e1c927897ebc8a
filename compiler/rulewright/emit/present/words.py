"""The words that cards and books supply themselves, which `words` in game.yaml replaces."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulewright.diagnostics import Diagnostic, did_you_mean
from rulewright.diagnostics.span import find_in
from rulewright.model.game import Game
from rulewright.model.names import label
from rulewright.model.printing import BookLayout
from rulewright.model.types import Field
from rulewright.runtime.tables import Row, totals_text

if TYPE_CHECKING:
    from rulewright.model.game import Game

WORDS = {
    "contents": "Contents",
    "glossary": "Glossary",
    "credits": "Credits",
    "index": "Index",
    "reference": "Reference",
    "version": "Version",
    "page": "p.",
    "name": "Name",
    "notes": "Notes",
    "result": "Result",
    "chance": "Chance",
    "odds": "Odds",
    "value": "Value",
    "each_row": "Chance of each row",
    "modifier": "Chances are for a modifier of",
    "plus_modifier": "+ mod.",
    "needs": "needs",
    "then": "Then roll on",
    "example": "Example",
    "roll": "Roll",
    "or_less": "or less",
    "to": "to",
    "any": "any",
    "of": "of",
    "yes": "yes",
    "no": "no",
}


class Words(dict[str, str]):
    """By their keys in `WORDS`. A later layout's words replace an earlier one's."""

    def __init__(self, *layouts: BookLayout | None) -> None:
        chosen: dict[str, str] = {}
        self._labels: dict[str, str] = {}
        for typed in (layout.words for layout in layouts if layout):
            chosen |= {key: str(word) for key in WORDS if (word := getattr(typed, key, None))}
            self._labels |= getattr(typed, "labels", None) or {}
        if "chance" in chosen:
            chosen.setdefault("odds", chosen["chance"])
        super().__init__(WORDS | chosen)

    def kind(self, name: str) -> str:
        """A kind's name or plural, as it prints inside a sentence."""
        return str(self._labels.get(name) or name.replace("_", " "))

    def heading(self, name: str) -> str:
        """A kind's name or plural, as it prints on its own."""
        return label(self.kind(name))

    def field(self, field: Field) -> str:
        return str(self._labels.get(field.key) or field.label or label(field.key))

    def totals(self, row: Row) -> str:
        """The rolls that give a table's row: 7, 2–4, 12+ or 3 or less."""
        text = totals_text(row.lowest, row.highest)
        if text == WORDS["any"]:
            return self["any"]
        if row.lowest is None:
            return text.replace(WORDS["or_less"], self["or_less"])
        return text.replace(WORDS["to"], self["to"])


def check_labels(game: Game) -> list[Diagnostic]:
    """Finds each label that renames nothing."""
    found = []
    for book in ("rulebook", "reference"):
        if not (labels := Words(getattr(game.settings, book))._labels):
            continue
        known = {
            name: None
            for shape in game.shapes.values()
            for name in (shape.name, shape.plural or shape.name, *shape.by_key)
        }
        span = game.origins[game.settings].of(book)
        found += [
            Diagnostic(
                "unknown-field",
                f'the game has no kind or field "{key}" to give a label',
                find_in(span, key) or span,
                did_you_mean(key, known, "use a kind, its plural or a field's key"),
            )
            for key in labels
            if key not in known
        ]
    return found


_RIGHT_TO_LEFT = frozenset({"ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi"})


def direction(language: str) -> str:
    """For the `dir` attribute of a document."""
    return "rtl" if language.lower().partition("-")[0] in _RIGHT_TO_LEFT else "ltr"
