"""What a chapter's own text has in a book: footnotes, a drop capital, and text beside pictures."""

import re
from collections.abc import Iterator

from rulewright.emit.html.size_estimates import lines_of, plain
from rulewright.emit.present.page_sizes import BookPage
from rulewright.regex import regex

AT_FOOT = '<span class="footnote">'
"""Opens a note that prints at the foot of its page."""
FLOATED = regex(r'<figure class="\w+ at-(?:left|right)"')
_NOTE = regex(r'<p class="footnote">(<sup class="note-number">(\d+)</sup>.*)</p>', re.DOTALL)
_CALL = regex(r'<sup class="note-call">(\d+)</sup>')
_CALL_AND_NOTE = regex(rf"{_CALL.pattern}(?:{AT_FOOT}.*?<!--note--></span>)?", re.DOTALL)
_OPENING = regex(r"<p>((?:<(?:em|strong)>)*)([\"'“‘„«¿¡]?)([^\W\d_])(?![\u0300-\u036f])")
_WITH_TAILS = "JQÇŞȘȚĄĘДЦЩ"
_LINES_FOR_A_CAPITAL = 1.3
_SIZE = regex(r'[;"](width|height):([\d.]+)(pt|%)')
_TALLEST = 1.5
"""A floated picture is taken to be at most this many times as high as it is wide."""
_BESIDE = ("<p>", "<ul", "<ol")


def with_notes_at_marks(blocks: list[str]) -> list[str]:
    """Moves each note from the end of the text to its first mark, where layout looks for it."""
    notes = {note[2]: note for note in map(_NOTE.fullmatch, blocks) if note}

    def placed(call: re.Match[str]) -> str:
        note = notes.pop(call[1], None)
        return f"{call[0]}{AT_FOOT}{note[1]}<!--note--></span>" if note else call[0]

    text = [_CALL.sub(placed, html) for html in blocks if not _NOTE.fullmatch(html)]
    # A note that only another note points to stays at the end.
    return [*text, *(note[0] for note in notes.values())]


def apart_from_notes(html: str) -> tuple[str, str]:
    """Some HTML without its footnotes, and those with their marks."""
    notes = (found[0] for found in _CALL_AND_NOTE.finditer(html))
    return _CALL_AND_NOTE.sub("", html), "".join(notes)


def with_drop_capital(blocks: list[str], page: BookPage) -> list[str]:
    """On the first paragraph, after any picture or quotation, if it is long enough to hold one."""
    for number, html in enumerate(blocks):
        opening = _OPENING.match(html)
        is_long = len(plain(apart_from_notes(html)[0])) > _LINES_FOR_A_CAPITAL * page.letters
        if opening and opening[3].isupper() and is_long:
            mark = opening[2] and f"<small>{opening[2]}</small>"
            tail = " has-tail" if opening[3] in _WITH_TAILS else ""
            capital = f'<span class="capital{tail}">{mark}{opening[3]}</span>'
            paragraph = f'<p class="opening">{capital}{opening[1]}{html[opening.end() :]}'
            return [*blocks[:number], paragraph, *blocks[number + 1 :]]
        if FLOATED.match(html) or not html.startswith(("<blockquote", "<figure")):
            break
    return blocks


def with_text_beside_floats(blocks: list[str], page: BookPage) -> Iterator[str]:
    """Joins each float to the text that runs round it, so that no column ends between them."""
    joined, lines = "", 0.0
    for html in blocks:
        if lines > 0 and html.startswith(_BESIDE):
            joined += html
            lines -= lines_of(html, page.letters)
            continue
        if joined:
            yield joined
        joined, lines = html, _lines_beside(html, page) if FLOATED.match(html) else 0
    if joined:
        yield joined


def _lines_beside(figure: str, page: BookPage) -> float:
    """How many whole lines of text fill the room beside it."""
    sizes = {
        name: float(number) * (page.column_width / 100 if unit == "%" else 1)
        for name, number, unit in reversed(_SIZE.findall(figure))
    }
    width = sizes.get("width") or sizes["height"] / _TALLEST
    lines = sizes.get("height", width * _TALLEST) / page.text_height * page.lines
    if figure.startswith('<figure class="shown'):
        lines = lines_of(figure, page.letters)
    return lines * max(1 - width / page.column_width, 0) + 1


def is_wider_than_column(figure: str, page: BookPage) -> bool:
    tag = figure.partition(">")[0]
    widths = [float(one[1]) for one in _SIZE.findall(tag) if one[::2] == ("width", "pt")]
    return any(width > page.column_width + 1 for width in widths)
