"""What a card's template knows as `size`."""

import re
from collections.abc import Sequence
from dataclasses import replace

from rulewright.emit.html.cards.badges import Badges, badges
from rulewright.emit.html.size_estimates import lines_of
from rulewright.emit.html.templating.views import ProseView
from rulewright.emit.present.card_measures import MOST_STATS_ACROSS, CardMeasures
from rulewright.emit.present.letter_widths import CARD_TEXT, label_letters
from rulewright.emit.present.parts import Parts, Shown
from rulewright.emit.present.units import MM
from rulewright.emit.present.value_text import with_minus
from rulewright.regex import regex

_TIGHTER = 0.88
"""Scales an estimate made for books, which have more room between paragraphs."""
_BADGES = regex(r'<div class="badges steady" style="width:([\d.]+).*?</div></div>', re.DOTALL)
_LABEL_LETTER = 3.5
"""In points, in a design's corner."""
_ART_ABOVE, _ART_BESIDE = (0.46, 0.39, 0.32, 0.24), (0.36, 0.28, 0.2)
"""The shares of a card that art may take. There are few, so that most cards of a deck match."""
_ART_ALONE = 0.66
_FRAME, _GUTTER = 37, 10
"""In points: above and below a design's text, and between it and art at its side."""
_LINED_UP = regex("<(?:ul|ol|table|h4|blockquote)")
_PLAIN = regex("[ -\u052f\u2010-\u2026\u2032\u2033\u2212]*")


class TemplateSize(CardMeasures):
    """Adds the estimates that depend on HTML."""

    def suits_tabs(self, stats: Sequence[Shown]) -> bool:
        """Whether a row of stats is plain and short enough to be lined up with tab stops."""
        step = self.inner / len(stats)
        return (
            self.direction == "ltr"
            and self.design == "plain"
            and 2 <= len(stats) <= MOST_STATS_ACROSS
            and all(
                _is_plain(one)
                and with_minus(one.value) == str(one.value)
                and self._stat_width(label_letters(one.label), len(str(one.value))) <= step
                for one in stats
            )
        )

    def fullness(self, html: str) -> float:
        """About how much of a standard card some HTML takes, where 1 is all of it."""
        html = str(html)
        lines = _TIGHTER * lines_of(html, CARD_TEXT.letters_in(self.inner, self.text))
        lines += html.count('class="stats') + html.count('class="box') / 8
        return self.share_taken(lines)

    def surely_holds(self, body: str, p: Parts) -> bool:
        """Whether it fits beside a title in larger type, and leaves any art a fair share."""
        if self.design == "plain":
            return self.fullness(body) < (0.44 if p.image else 0.86) - self.fullness(p.title * 2)
        bars = (5.2 if _BADGES.search(body) else 3.2) + (1.3 if p.subtitle else 0)
        free = self.down - _FRAME - bars * self.text
        if self.is_wide:
            return self._beside(_ART_BESIDE[1] * self.across).points_of(body) < free
        return self.points_of(body) < free - (_ART_ABOVE[2] * self.down if p.image else 0)

    def points_of(self, html: str) -> float:
        """About how high a design's text is, without its badges."""
        html = _BADGES.sub("", str(html))
        lines = lines_of(html, CARD_TEXT.letters_in(self.inner * 1.09, self.text))
        lines += html.count('class="stats') + html.count('class="boxes') / 2
        lines += html.count("<h4") / 3 - html.count("<tr") / 10
        return lines * self.text * 1.15

    def suits_centring(self, body: str) -> bool:
        """Whether it is a few lines, with no list, table or heading to line up with."""
        return self.points_of(body) < 8 * self.text and not _LINED_UP.search(body)

    def art_room(self, body: str, picture: str, ems: float) -> int:
        """The height of the art in points, or its width on a wide card.

        It gives way to the `body` and to bars of so many `ems`. A stand-in gives way altogether.
        """
        free = self.down - _FRAME - ems * self.text
        if self.is_wide:
            widths = [int(share * self.across) for share in _ART_BESIDE]
            badges = float(found[1]) if (found := _BADGES.search(body)) else 0
            widths = [one for one in widths if one + badges + _GUTTER <= self.inner]
            fitting = (one for one in widths if self._beside(one).points_of(body) <= free)
            # A datasheet has a small portrait to fall back on.
            least = min(widths, default=0) if picture and self.design != "datasheet" else 0
            return next(fitting, least)
        needed = self.points_of(body)
        if not needed:
            return int(min(free - 2 * self.text, _ART_ALONE * self.down))
        heights = [int(share * self.down) for share in _ART_ABOVE]
        return next((one for one in heights if one + needed <= free), heights[-1] if picture else 0)

    def spare_ems(self, body: str, art: float, ems: float) -> float:
        """The height that is left over, with the same terms as `art_room`."""
        taken = self._beside(art).points_of(body) if self.is_wide else art + self.points_of(body)
        return (self.down - _FRAME - taken) / self.text - ems

    def _beside(self, art: float) -> "TemplateSize":
        return replace(self, width=self.width - (art + _GUTTER) / MM)

    def badges(self, stats: Sequence[Shown]) -> Badges | None:
        """For a design that has room for these stats in one row."""
        is_wordy = any(isinstance(one.value, ProseView | tuple | dict) for one in stats)
        if self.design == "plain" or not stats or is_wordy:
            return None
        is_boxed = self.design == "datasheet"
        are_plain = self.direction == "ltr" and not is_boxed and all(map(_is_plain, stats))
        return badges(
            stats, self.text, (3.6 if is_boxed else 2.6) * self.text, self.inner, are_plain
        )

    def title_scale(self, p: Parts, room: float, ems: float) -> float:
        """The share of a title that fits one line beside its corner, with letters `ems` wide."""
        for one in p.corner:
            codes = getattr(one.value, "codes", None)
            if codes is not None:
                room -= 1.6 * self.text * len(codes)
            else:
                value = max(len(str(one.value)), 2) * self.text
                room -= max(_LABEL_LETTER * len(one.label), value) + self.text
        return room / (ems * self.text * max(len(p.title), 1))


def _is_plain(stat: Shown) -> bool:
    """Whether it prints as just the letters that it holds."""
    return (
        not isinstance(stat.value, ProseView | bool | tuple | dict)
        and not stat.is_changed
        and "{" not in str(stat.value)
        and bool(_PLAIN.fullmatch(f"{stat.label}{stat.value}"))
    )
