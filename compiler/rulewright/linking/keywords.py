"""Keywords: references such as `Tough(3)`, and the `x` in their text."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

from rulewright.diagnostics import Fault, Snippet
from rulewright.kinds import scalars
from rulewright.language import Expression, show
from rulewright.model.prose import Computed, KeywordValue, Prose
from rulewright.regex import regex
from rulewright.runtime.dice import Dice
from rulewright.runtime.keywords import BadKeywordValueError, Keyword, KeywordCatalogue
from rulewright.runtime.translated import original, translated
from rulewright.source.nodes import Scalar

_X = regex(r"(?<![\w.])x\b")
_SAMPLES = (2, 3, 6, 100)


class LiveKeywords(KeywordCatalogue[Any]):
    """A keyword with a value is filled in afresh from what was typed, with its own `x`."""

    def __init__(self, entries: Iterable[Any], make: Callable[..., Any]) -> None:
        super().__init__(*entries)
        self._make = make

    def _copy(self, id: str, known: dict[str, int | Dice]) -> Any:
        return self._make(self[id], **known)

    def referred(self, reference: Snippet, needs_value: bool) -> Keyword | None:
        """None if it names no keyword. Raises a Fault if its value is wrong."""
        keywords, typed = self.split(reference)
        if not keywords:
            return None
        keyword: Keyword = keywords[0]
        if len(keywords) > 1:
            ids = " or ".join(one.id for one in keywords)
            message = f'more than one keyword is called "{keyword.name}"'
            raise Fault.at(reference.span, "ambiguous-reference", message, f"write the id: {ids}")
        example = {None: "", "int": "(2)", "dice": "(d6)"}[keyword.takes]
        hint = f"write it as {keyword.name}{example}"
        if typed is None:
            if keyword.takes and needs_value:
                message = f'"{keyword.name}" needs a value'
                raise Fault.at(reference.span, "missing-value", message, hint)
            return keyword
        try:
            valued: Keyword = self.with_value(keyword, typed)
        except BadKeywordValueError as error:
            raise Fault.at(reference.span, "wrong-type", str(error), hint) from None
        if valued.dice is not None:
            scalars.dice(Scalar.of(typed, reference.span), "")  # Holds it to the limits.
        return valued


def without_x(expression: Expression, bindings: dict[str, object], keyword: Keyword) -> object:
    """What a `{{ }}` that reads `x` prints in the catalogue's own entry, which has no value.

    That is its formula, with X, unless it is a word that any ordinary value gives, as a plural is.
    """
    if keyword.takes == "int":
        with suppress(Fault):
            samples = [expression.value(bindings | {"x": x}) for x in _SAMPLES]
            if isinstance(samples[0], str) and len(set(map(show, samples))) == 1:
                return samples[0]
            if pieces := _around_number(samples):
                return _with_x(pieces, expression.source)
    return _with_x(_X.split(expression.source.strip().replace("*", "×")), expression.source)


def _around_number(samples: list[object]) -> list[str] | None:
    """The words on each side of the value, if they are always the same, as in "3 coins"."""
    if not all(isinstance(one, str) for one in samples):
        return None
    cut = [str(original(one)).split(str(x)) for one, x in zip(samples, _SAMPLES, strict=True)]
    return translated(cut[-1]) if all(one == cut[0] for one in cut) else None


def _with_x(pieces: list[str], source: Snippet) -> Prose:
    first, *rest = pieces
    parts = [
        Computed(first),
        *(one for text in rest for one in (KeywordValue("X"), Computed(text))),
    ]
    return Prose.of(tuple(part for part in parts if part.text), source.span)
