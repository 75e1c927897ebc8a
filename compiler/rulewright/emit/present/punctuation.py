"""Typed quotes, dashes and dots to those of print, by a game's language."""

import re
from typing import NamedTuple

from rulewright.regex import regex

TAG, OBJECT, BREAK = "\ufdd2", "\ufdd3", "\ufdd4"
"""In a text, these stand for markup that words run on through, for a thing such as an icon, and
for the edge of a paragraph. Unicode keeps them for a program's own use."""

# The outer pair and the inner pair, as Unicode's CLDR gives them. Any other is as English.
_QUOTES = {
    language: marks
    for marks, languages in {
        "„“‚‘": "bs-cyrl cs de dsb et hr hsb is lb mk sk sl",
        "„“„“": "bg lt",
        "„“«»": "ka",
        "„”«»": "pl ro",
        "„”»«": "hu",
        "„”‘’": "bs",
        "„“‘‘": "sr",
        "«»“”": "br ca el es-us eu it kk pt-pt sq",
        "«»„“": "be ky ru uk",
        "«»‹›": "am de-ch fa fr-ch gsw it-ch rm",
        "«»«»": "fr hy oc",
        "«»”“": "fr-ca",
        "«»‘’": "nb nn no",
        "‘’‘’": "nl",
        "””’’": "fi he se sv yi",
        "“”’‘": "uz",
        "”“’‘": "ar ur",
        "「」『』": "ja zh-hant zh-hk zh-tw",
    }.items()
    for language in languages.split()
}
_LONG_DASH = frozenset({"be", "es", "kk", "ru", "uk"})
"""These part a sentence with an em dash, even between spaces."""

_T = f"{TAG}*+"
_DASH_OR_DOTS = regex(
    rf"""(?=[-.])(?:
      (?P<dots> (?<!\.)(?:\.\.\.|\.\ \.\ \.)(?!\.|\ \.) )
    | (?<![-<])(?<!&lt;) (?P<dash>---?) (?![->]|&gt;)
    | (?<=[^\s\d{BREAK}]\ ) - (?=\ {_T}(?P<word>["']?[^\W\d]{{2,}}|[aI]\ ))
    )""",
    re.VERBOSE,
)
_MARK = regex(r"""(?<=\d)''|["'”’“„‘«»]""")
_OPENS_AFTER = f"([{{—–-/“„‘«{BREAK}"
_ENDS = f".,;:!?)]}}{BREAK}"
_ELISION = regex(
    r"(?i:n'|(?:n|tis|twas|twere|twill|em|til|cause|ere|ard|eavy|ead|bout|\d\ds?)\b(?!')|[st][ -])"
)
_ENDING = regex(r"s\b|[^\W\d]{2}|\d{3}\b")
"""After a number's apostrophe, as in "6's", "3'er" and "1'000"."""
_HEBREW = regex("[\u0590-\u05ff]")
_PRIMES = {'"': "″", "''": "″", "'": "′", "”": "″", "’": "′"}
_LOOK_AHEAD = 60


class _Mark(NamedTuple):
    typed: str
    start: int
    end: int
    before: str
    after: str
    """The characters beside it, whatever markup is between."""

    @property
    def follows_number(self) -> bool:
        return self.before.isnumeric() and self.before < "\u2e80"

    @property
    def may_open(self) -> bool:
        is_first = self.before.isspace() or self.before in _OPENS_AFTER
        return is_first and not self.after.isspace() and self.after not in f",;:)]}}{BREAK}"


class Punctuation:
    def __init__(self, language: str) -> None:
        first, *rest = language.lower().replace("_", "-").split("-")
        tags = (*(f"{first}-{one}" for one in rest), first)
        self.quotes = next((_QUOTES[tag] for tag in tags if tag in _QUOTES), "“”‘’")
        self._space = "\xa0" if first == "fr" else ""
        self._dots = "……" if first in ("ja", "zh") else "…"
        self._dash = "—" if first in _LONG_DASH else "–"
        self._unspaced_dash = "—" if first == "en" else self._dash

    def applied(self, text: str) -> str:
        if "--" in text or " - " in text or ".." in text or ". ." in text:
            text = _DASH_OR_DOTS.sub(self._dash_or_dots, text)
        if not any(mark in text for mark in "\"'”’"):
            return text
        return BREAK.join(map(self._with_quotes, text.split(BREAK)))

    def _dash_or_dots(self, found: re.Match[str]) -> str:
        if found["dots"]:
            return self._dots
        if word := found["word"]:
            # "STR - DEX" is a sum.
            return "-" if word.isupper() and word != "I " else self._dash
        mark = _beside(found)
        if found["dash"] == "---":
            return "—"
        if mark.before.isdigit() and mark.after.isdigit():
            return "–"
        if mark.before.isspace() or mark.before in f"({BREAK}":
            # "--bleed" is an option of a command.
            return "--" if mark.after.islower() else self._dash
        return self._unspaced_dash

    def _with_quotes(self, paragraph: str) -> str:
        marks = list(map(_beside, _MARK.finditer(paragraph)))
        opened: list[tuple[str, str]] = []
        """What was typed for each open quotation, and the mark that will close it."""
        pieces, position, is_curled = [], 0, False
        for number, mark in enumerate(marks):
            before = paragraph[position : mark.start]
            if mark.typed in ('"', "'"):
                later = marks[number + 1 : number + _LOOK_AHEAD]
                alike = [one for one in later if one.typed == mark.typed]
                printed = self._straight(paragraph, mark, alike, opened)
            else:
                # A word processor curls the mark in 6" too, as if it closed a quotation.
                is_unit = mark.follows_number and not _ENDING.match(paragraph, mark.end)
                is_prime = is_unit and not is_curled and mark.typed in _PRIMES
                printed = _PRIMES[mark.typed] if is_prime else mark.typed
                is_curled = is_curled or mark.may_open
            # French has a space inside its marks, which may have been typed.
            before = before.rstrip(" ") if printed.startswith("\xa0") else before
            is_spaced = printed.endswith("\xa0") and paragraph.startswith(" ", mark.end)
            pieces += [before, printed]
            position = mark.end + is_spaced
        return "".join([*pieces, paragraph[position:]])

    def _straight(
        self, text: str, mark: _Mark, later: list[_Mark], opened: list[tuple[str, str]]
    ) -> str:
        """`later` are the next marks that were typed alike. Keeps `opened` up to date."""
        is_single = mark.typed == "'"
        is_open = any(typed == mark.typed for typed, _ in opened)
        if _HEBREW.match(mark.before) and mark.after.isalpha() and not later:
            return mark.typed  # It marks an abbreviation.
        if is_single and _is_apostrophe(text, mark, later):
            return "’"
        follows_quote = bool(opened) and mark.before in "\"'" and not is_open
        if (mark.may_open and not (is_open and mark.before in "—–-")) or (
            not is_open and _opens_anyway(text, mark, later, follows_quote)
        ):
            pair = self.quotes[2:] if len(opened) % 2 or (is_single and not opened) else self.quotes
            space = self._space if pair[0] in "«‹" else ""
            opened.append((mark.typed, space + pair[1]))
            return pair[0] + space
        is_unit = mark.follows_number or (mark.before == "X" and not is_single)
        may_be_more = is_unit or (is_single and mark.before == "s")
        if is_open and not (may_be_more and _closes_later(later)):
            while (last := opened.pop())[0] != mark.typed:
                pass
            return last[1]
        if is_unit or (not is_single and (mark.before.isspace() or mark.before in _BEFORE_UNIT)):
            return _PRIMES[mark.typed]
        return "’" if is_single else self.quotes[1]


_BEFORE_UNIT = f"()]ABCDEFGHIJKLMNOPQRSTUVWXYZ{OBJECT}{BREAK}"
"""With no quotation open, a mark after these means inches, as in `Range (")` or `M"`."""


def _beside(found: re.Match[str]) -> _Mark:
    text, (start, end) = found.string, found.span()
    left, right = start - 1, end
    while left >= 0 and text[left] == TAG:
        left -= 1
    while text.startswith(TAG, right):
        right += 1
    before = text[left] if left >= 0 else BREAK
    return _Mark(found[0], start, end, before, text[right : right + 1] or BREAK)


def _is_apostrophe(text: str, mark: _Mark, later: list[_Mark]) -> bool:
    if mark.follows_number:
        return bool(_ENDING.match(text, mark.end))
    if mark.may_open:
        closes = any(not one.after.isalnum() and not one.may_open for one in later)
        return not closes or bool(_ELISION.match(text, mark.end))
    is_spaced_script = mark.after < "\u2e80" and mark.before < "\u2e80"
    is_word = (mark.before.isalpha() and is_spaced_script) or mark.before in f".){OBJECT}"
    return is_word and (mark.after.isalnum() or mark.after == OBJECT)


def _opens_anyway(text: str, mark: _Mark, later: list[_Mark], follows_quote: bool) -> bool:
    """Straight after another quote, in a script with no spaces, or with a space typed inside."""
    if not later or mark.follows_number or mark.after in _ENDS:
        return False
    if mark.after.isspace():
        is_loose = mark.before.isspace() or mark.before == BREAK
        return is_loose and not text[max(mark.start - 2, 0) : mark.start].strip().isdigit()
    return follows_quote or mark.after.isalpha()


def _closes_later(later: list[_Mark]) -> bool:
    """Whether a mark that can only close a quotation comes before one that opens another."""
    for mark in later:
        if mark.may_open:
            return False
        if not mark.follows_number and not (mark.typed == "'" and mark.after.isalpha()):
            return True
    return False
