"""Jinja's filters, methods and operators for text, applied to prose so that it stays prose.

Python's own operation runs on the Markdown. The links, icons and computed values of the
original are then put back wherever their words came through.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from functools import partial
from itertools import groupby
from typing import Any

from markupsafe import Markup

from rulewright.emit.html.templating.views import Plain, ProseView, has_original
from rulewright.model.prose import Computed, Icon, Link, Part, Picture, Prose
from rulewright.regex import regex
from rulewright.runtime.translated import Original, on_both_sides

FILTERS = frozenset(
    "capitalize center format indent lower replace title trim truncate upper wordwrap".split()  # noqa: SIM905
)
_TOKEN = regex(r"\w+|\S")
_EMPHASIS = regex(r"([*_`]+|~~)")
_OPENS_A_BLOCK = regex(r"(?:[-*>]|#+|\d+[.)]) |\|")
# Unicode keeps this character for a program's own use. Here it brackets a value's number.
_MARK = "\ufdef"
_SLOT = regex(f"{_MARK}(\\d+){_MARK}")

_Placed = tuple[int, int, Part]
"""Where a part starts and ends in some Markdown, and the part."""


def has_prose(values: Iterable[object]) -> bool:
    """Whether there is prose among them, and no finished HTML that it must be joined to."""
    types = set(map(type, values))
    return ProseView in types and Markup not in types


def joined(values: Sequence[object]) -> ProseView:
    """Joins values into one text. One of them must be prose."""
    parts: list[Part] = []
    sample = next(one for one in values if isinstance(one, ProseView))
    values = [one for one in values if one != ""]
    for before, value in zip([None, *values], values, strict=False):
        # Two texts with nothing between them stay two paragraphs, and a list stays a list.
        if parts and isinstance(value, ProseView):
            parts += ["\n\n"] * bool(isinstance(before, ProseView) or _OPENS_A_BLOCK.match(value))
        parts += _parts_of(value, sample)
    return sample._edited(parts)


def applied(name: str, operation: Callable[..., Any], *values: Any, **named: Any) -> Any:
    """`operation(*values, **named)`, where the first value is the text that it works on."""
    subject, *rest = values
    given = [*values, *named.values()]
    if name == "join" and rest and isinstance(items := rest[0], list | tuple):
        pieces = [piece for item in items for piece in (subject, item)][1:]
        if has_prose(pieces):
            return joined(pieces)
        return operation(str(subject) if isinstance(subject, ProseView) else subject, items)
    if not has_prose(given):
        if isinstance(subject, ProseView):
            # HTML goes in, so the work is done on the HTML.
            values = (subject._views.inline(subject), *rest)
        elif has_original(values) and not any(isinstance(one, Markup) for one in given):
            return on_both_sides(partial(operation, **named), *values)
        return operation(*values, **named)
    sample = next(one for one in given if isinstance(one, ProseView))
    inserted: list[object] = []

    def slot(value: object) -> object:
        if name == "format" and not isinstance(value, ProseView | Plain):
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
    if isinstance(result, list | tuple) and isinstance(subject, ProseView):
        return list(_pieces(subject, result))
    if not isinstance(result, str):
        return result
    if not isinstance(subject, ProseView):
        parts = [Computed(result)] if isinstance(subject, Plain) else _parts_of(result, sample)
    elif name == "replace":
        old = str(rest[0] if rest else named["old"])
        parts = _restored(subject, result, _after_replacing(subject, result, old))
    else:
        parts = _restored(subject, result, _after_any_edit(subject, result))
    return sample._edited(one for part in parts for one in _filled(part, inserted, sample))


def _filled(part: Part, inserted: Sequence[object], sample: ProseView) -> list[Part]:
    """A part, with the inserted values in place of their slots."""
    if not isinstance(part, str | Computed | Link) or _MARK not in _words(part, sample):
        return [part]
    text_type = type(part) if isinstance(part, str) else Computed
    first, *rest = _SLOT.split(_words(part, sample))
    filled: list[Part] = [text_type(first)]
    for number, words in zip(rest[::2], rest[1::2], strict=True):
        filled += [*_parts_of(inserted[int(number)], sample), text_type(words)]
    return _relabelled(part, filled, sample) if isinstance(part, Link) else filled


def _relabelled(link: Link, label: Sequence[Part], sample: ProseView) -> list[Part]:
    """A label is plain text. If emphasis or an icon divides it, its last words keep the link."""
    pieces: list[Part] = []
    for part in label:
        if isinstance(part, str):
            for number, piece in enumerate(_EMPHASIS.split(part)):
                pieces.append(piece if number % 2 else Computed(piece))
        else:
            pieces.append(part)
    parts: list[Part] = []
    for is_text, run in groupby(pieces, lambda piece: isinstance(piece, Computed)):
        together = list(run)
        words = "".join(_words(one, sample) for one in together)
        parts += [Computed(words)] if is_text else together
    for number, part in reversed(list(enumerate(parts))):
        if isinstance(part, Computed) and part.text.strip():
            parts[number] = replace(link, label=part.text)
            break
    return parts


def _parts_of(value: object, sample: ProseView) -> Sequence[Part]:
    """A field's plain text prints as it is. What a template typed is read as Markdown."""
    if isinstance(value, ProseView):
        return value._prose.parts
    if isinstance(value, Original):
        return [Computed(value.translation)]
    if isinstance(value, str) and not isinstance(value, Plain):
        words = value.rstrip()
        return [*sample._views.read(words).parts, value[len(words) :]]
    return [Computed(str(value))]


def _pieces(whole: ProseView, pieces: Iterable[str]) -> Iterator[ProseView]:
    position = 0
    for piece in pieces:
        start = whole.find(piece, position)
        position = start + len(piece)
        yield whole[start:position]


def _restored(subject: ProseView, result: str, moved: Iterable[_Placed]) -> list[Part]:
    """The result as Markdown, with the parts that came through the edit put back."""
    # Markdown from a file keeps its class, which says that its lines are joined.
    markdown = next((type(one) for one in subject._prose.parts if isinstance(one, str)), str)
    parts: list[Part] = []
    position = 0
    for start, end, part in moved:
        if position <= start < end:
            parts += [markdown(result[position:start]), _reworded(part, result[start:end])]
            position = end
    return [*parts, markdown(result[position:])]


def _after_replacing(subject: ProseView, result: str, old: str) -> Iterator[_Placed]:
    """A link stays a link if its words are replaced. An icon goes only if all of it is."""
    slots = list(_SLOT.finditer(result))
    growth = len(slots[0][0]) - len(old) if slots else 0
    old_starts = [slot.start() - number * growth for number, slot in enumerate(slots)]
    for start, end, part in _special_parts(subject):
        # A replacement that crosses the edge of a part is left outside it.
        before, through = bisect_left(old_starts, start), bisect_right(old_starts, end - len(old))
        new_start = max(start + before * growth, slots[before - 1].end() if before else 0)
        following = slots[through].start() if through < len(slots) else len(result)
        new_end = min(end + through * growth, following)
        if not (isinstance(part, Icon | Picture) and _SLOT.fullmatch(result, new_start, new_end)):
            yield new_start, new_end, part


def _after_any_edit(subject: ProseView, result: str) -> Iterator[_Placed]:
    """A part came through if its words did, whatever their case and spacing."""
    special = _special_parts(subject)
    moved = _moves(subject, result) if special else {}
    for start, _, part in special:
        words = _words(part, subject)
        places = [moved.get(start + token.start()) for token in _TOKEN.finditer(words)]
        if not places or not (first := places[0]) or not (last := places[-1]):
            continue
        if result[first[0] : last[1]].casefold().split() == words.casefold().split():
            yield first[0], last[1], part


def _special_parts(text: ProseView) -> list[_Placed]:
    """All but its Markdown."""
    return [one for one in text._placed() if not isinstance(one[2], str)]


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


def _words(part: Part, sample: ProseView) -> str:
    return Prose.of((part,), sample._prose.span)
