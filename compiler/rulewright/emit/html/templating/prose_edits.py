"""Jinja's filters, methods and operators for text, applied to prose so that it stays prose.

Python's own operation runs on the Markdown. The links, icons and computed values of the
original are then put back wherever their words came through.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from typing import Any

from markupsafe import Markup

from rulewright.emit.html.templating.views import Plain, Text
from rulewright.model.prose import Computed, Link, Part, Prose

FILTERS = frozenset(
    "capitalize center format indent lower replace title trim truncate upper wordwrap".split()  # noqa: SIM905
)
_TOKEN = re.compile(r"\w+|\S")
_OPENS_A_BLOCK = re.compile(r"(?:[-*>]|#+|\d+[.)]) |\|")
# Unicode keeps this character for a program's own use. Here it brackets a value's number.
_MARK = "\ufdef"
_SLOT = re.compile(f"{_MARK}(\\d+){_MARK}")


def has_prose(values: Iterable[object]) -> bool:
    """Whether there is prose among them, and no finished HTML that it must be joined to."""
    types = set(map(type, values))
    return Text in types and Markup not in types


def joined(values: Sequence[object]) -> Text:
    """End to end. One of them must be prose."""
    parts: list[Part] = []
    model = next(one for one in values if isinstance(one, Text))
    values = [one for one in values if one != ""]
    for before, value in zip([None, *values], values, strict=False):
        # Two texts with nothing between them stay two paragraphs, and a list stays a list.
        if parts and isinstance(value, Text):
            parts += ["\n\n"] * bool(isinstance(before, Text) or _OPENS_A_BLOCK.match(value))
        parts += _parts_of(value, model)
    return model._edited(parts)


def applied(name: str, operation: Callable[..., Any], *values: Any, **named: Any) -> Any:
    """`operation(*values, **named)`, where the first value is the text that it works on."""
    subject, *rest = values
    given = [*values, *named.values()]
    if name == "join" and rest and isinstance(items := rest[0], list | tuple):
        pieces = [piece for item in items for piece in (subject, item)][1:]
        if has_prose(pieces):
            return joined(pieces)
        return operation(str(subject) if isinstance(subject, Text) else subject, items)
    if not has_prose(given):
        if isinstance(subject, Text):
            # HTML goes in, so the work is done on the HTML.
            values = (subject._views.inline(subject), *rest)
        return operation(*values, **named)
    model = next(one for one in given if isinstance(one, Text))
    inserted: list[object] = []

    def slot(value: object) -> object:
        if name == "format" and not isinstance(value, Text | Plain):
            return value
        inserted.append(value)
        return f"{_MARK}{len(inserted) - 1}{_MARK}"

    if name == "format":
        rest, named = list(map(slot, rest)), {key: slot(one) for key, one in named.items()}
    elif name == "replace" and "new" in named:
        named["new"] = slot(named["new"])
    elif name == "replace" and len(rest) > 1:
        rest[1] = slot(rest[1])
    result = operation(str(subject), *rest, **named)
    if isinstance(result, list | tuple) and isinstance(subject, Text):
        return list(_pieces(subject, result))
    if not isinstance(result, str):
        return result
    filled: list[Part] = []
    for part in _restored(subject, result, model):
        if isinstance(part, str | Computed):
            for number, piece in enumerate(_SLOT.split(_words(part, model))):
                is_slot = number % 2
                filled += _parts_of(inserted[int(piece)], model) if is_slot else [type(part)(piece)]
        else:
            filled.append(part)
    return model._edited(filled)


def _parts_of(value: object, model: Text) -> Sequence[Part]:
    """A field's plain text prints as it is. What a template typed is read as Markdown."""
    if isinstance(value, Text):
        return value._prose.parts
    if isinstance(value, str) and not isinstance(value, Plain):
        words = value.rstrip()
        return [*model._views.read(words).parts, value[len(words) :]]
    return [Computed(str(value))]


def _pieces(whole: Text, pieces: Iterable[str]) -> Iterator[Text]:
    position = 0
    for piece in pieces:
        start = whole.find(piece, position)
        position = start + len(piece)
        yield whole[start:position]


def _restored(subject: object, result: str, model: Text) -> Sequence[Part]:
    if not isinstance(subject, Text):
        return [Computed(result)] if isinstance(subject, Plain) else _parts_of(result, model)
    # Markdown from a file keeps its class, which says that its lines are joined.
    markdown = next((type(one) for one in subject._prose.parts if isinstance(one, str)), str)
    special = [one for one in subject._placed() if not isinstance(one[2], str)]
    if not special:
        return [markdown(result)]
    moved = _moves(subject, result)
    parts: list[Part] = []
    position = 0
    for start, _, part in special:
        words = _words(part, model)
        places = [moved.get(start + token.start()) for token in _TOKEN.finditer(words)]
        if not places or not (first := places[0]) or not (last := places[-1]):
            continue
        now = result[first[0] : last[1]]
        if now.casefold().split() == words.casefold().split():
            parts += [markdown(result[position : first[0]]), _reworded(part, now)]
            position = last[1]
    return [*parts, markdown(result[position:])]


def _moves(before: str, after: str) -> dict[int, tuple[int, int]]:
    """For each word or sign that came through, by its old start, its new start and end."""
    old, new = (list(_TOKEN.finditer(text)) for text in (before, _SLOT.sub(_blanked, after)))
    folded = ([token[0].casefold() for token in tokens] for tokens in (old, new))
    return {
        old[block.a + step].start(): new[block.b + step].span()
        for block in SequenceMatcher(None, next(folded), next(folded)).get_matching_blocks()
        for step in range(block.size)
    }


def _blanked(slot: re.Match[str]) -> str:
    return " " * len(slot[0])


def _reworded(part: Part, words: str) -> Part:
    if isinstance(part, Link):
        return replace(part, label=words)
    return Computed(words) if isinstance(part, Computed) else part


def _words(part: Part, model: Text) -> str:
    return Prose.of((part,), model._prose.span)
