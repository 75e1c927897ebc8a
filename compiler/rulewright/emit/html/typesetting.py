"""The last step for any HTML that is printed: codes become symbols, and punctuation is curled.

It works on finished HTML, so names, fields, prose and a template's own words are treated alike,
and a quotation may run across emphasis, links and computed values.
"""

import re
from html import unescape

from markupsafe import escape

from rulewright.emit.html.symbols import Disc
from rulewright.emit.present.punctuation import BREAK, OBJECT, TAG, Punctuation
from rulewright.model.core_kinds import SYMBOL
from rulewright.model.game import Game
from rulewright.regex import regex
from rulewright.runtime.symbols import NUMBER, SymbolCodes

_GREY = "#d5d2cc"
_INLINE = "a|b|i|em|strong|span|s|u|del|mark|small|sub|sup|q|abbr|cite|bdi"
_REST_OF_TAG = r"""(?:[^>"']++|"[^"]*+"|'[^']*+'|["'])*+>"""
_NOT_TEXT = regex(
    rf"""
      <(?:
        (?P<whole>style|script|svg|code|kbd|pre|title)\b .*? </(?P=whole)>
      | !--.*?-->
      | (?P<inline>/?(?:{_INLINE}))(?=[\s>]) {_REST_OF_TAG}
      | (?P<picture>img\b)? (?P<line>br\b)? (?<=[<gr]) {_REST_OF_TAG}
      )
    | (?P<escaped>&\#x\w+;|[{TAG}{OBJECT}{BREAK}])
    | (?P<address>(?:https?://|www\.|mailto:) (?:(?!&\#34;|&quot;)[^\s<>"])* [\w/])
    """,
    re.VERBOSE | re.DOTALL,
)
_LINE = "\x1f"
"""Stands for a line break, which a quotation runs on through. To Python it is a space."""
_STANDS_IN = regex(f"[{_LINE}{TAG}{OBJECT}{BREAK}]")
_ONLY_TEXT = regex(r'( data-(?:chapter|title)="|<title>|<text [^<>]*>)((?<=>)[^<]*|[^"]*)')
"""Running heads, a document's title and the labels of a graph."""
_LONGEST_UNBROKEN = 8


class Typesetter:
    def __init__(self, game: Game) -> None:
        self._punctuation = Punctuation(game.settings.language)
        # A keyword that has no value yet prints X for it, and a list of symbols prints #.
        self._codes = SymbolCodes(game.entries_of(SYMBOL), "[0-9]{1,6}|X|#")
        self._run = re.compile(f"(?:{self._codes.pattern.pattern})+")

    def html(self, html: str, low_ink: bool = False) -> str:
        kept: list[str] = []

        def stand_in(found: re.Match[str]) -> str:
            kept.append(found[0])
            if found["inline"] or found[0].startswith("<!"):
                return TAG
            is_object = found["whole"] in ("svg", "code", "kbd") or found["picture"]
            if is_object or found["escaped"] or found["address"]:
                return OBJECT
            return _LINE if found["line"] else BREAK

        if " data-" in html or "<title>" in html or "<text " in html:
            html = _ONLY_TEXT.sub(lambda at: f"{at[1]}{escape(self.text(unescape(at[2])))}", html)
        typed = _NOT_TEXT.sub(stand_in, html.replace(_LINE, " "))
        for entity, mark in (("&#34;", '"'), ("&quot;", '"'), ("&#39;", "'"), ("&nbsp;", "\xa0")):
            typed = typed.replace(entity, mark)
        text = self._punctuation.applied(self._with_symbols(typed, kept, low_ink))
        if text == typed:
            return html
        pieces = iter(kept)
        return _STANDS_IN.sub(lambda _: next(pieces), text)

    def text(self, text: str) -> str:
        """For where only text can go. A symbol is its name, or its number."""

        def in_words(found: re.Match[str]) -> str:
            symbol, number = self._codes.meaning(found)
            return f"{number} {symbol.name}" if number and symbol.icon else number or symbol.name

        def spelt_out(run: re.Match[str]) -> str:
            return " ".join(map(in_words, self._codes.pattern.finditer(run[0])))

        return self._punctuation.applied(self._run.sub(spelt_out, text))

    def _with_symbols(self, text: str, kept: list[str], low_ink: bool) -> str:
        """Puts an OBJECT in place of each run of codes, and their HTML in its place in `kept`."""
        if not self._codes.symbols:
            return text
        text = text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "\ufdd6")
        pieces, position, place = [], 0, 0
        for run in self._run.finditer(text.replace("\ufdd6", "&")):
            pieces += [text[position : run.start()], OBJECT]
            place += len(_STANDS_IN.findall(pieces[-2]))
            pictures = [self._picture(one, low_ink) for one in self._codes.pattern.finditer(run[0])]
            row = "".join(pictures)
            is_short_run = 1 < len(pictures) <= _LONGEST_UNBROKEN
            kept.insert(place, f'<span class="symbols">{row}</span>' if is_short_run else row)
            position, place = run.end(), place + 1
        text = "".join([*pieces, text[position:]])
        return text.replace("<", "&lt;").replace(">", "&gt;").replace("\ufdd6", "&amp;")

    def _picture(self, found: re.Match[str], low_ink: bool) -> str:
        symbol, number = self._codes.meaning(found)
        letters = re.sub(r"^[{\[(<](.+)[}\])>]$|^[@$%!](?=\w)", r"\1", symbol.code)
        label = number if symbol.icon else letters.replace(NUMBER, number)
        disc = Disc(symbol.colour or _GREY, label, symbol.icon or "", low_ink)
        return f'<img class="symbol" src="{disc.address}" alt="{escape(found[0])}">'
