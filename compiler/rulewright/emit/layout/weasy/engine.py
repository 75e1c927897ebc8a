"""WeasyPrint, set up for one style. What it logs is turned into complaints.

Importing this imports WeasyPrint: call `require_pango` first.
"""

import logging
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import takewhile
from operator import eq
from typing import Any
from xml.etree.ElementTree import Element

import weasyprint
from weasyprint.css.counters import CounterStyle
from weasyprint.text.fonts import FontConfiguration

from rulewright import library
from rulewright.diagnostics.complaint import Complaint
from rulewright.emit.html.assets import BASE_URL, Assets, is_standard, path_of
from rulewright.emit.html.css.parsing import with_whole_addresses
from rulewright.emit.html.css.stylesheets import Style, Stylesheet
from rulewright.emit.html.right_to_left import keep_number_order
from rulewright.emit.layout.environment import environment
from rulewright.emit.layout.job_results import JobResult
from rulewright.emit.layout.weasy.fetcher import AS_PIXELS, Fetcher
from rulewright.emit.layout.weasy.insides import (
    Box,
    Logged,
    page_box,
    read_record,
    root_element,
)
from rulewright.emit.layout.weasy.page_checks import inspect
from rulewright.emit.layout.weasy.symbol_pictures import PictureCache

_ENVIRONMENT = {
    "FONTCONFIG_FILE": str(library.TEMPLATES / "fonts" / "fonts.conf"),
    # A font that is saved again on its way into the PDF would carry the time.
    "SOURCE_DATE_EPOCH": "0",
}
_DECLARES = re.compile(r"@(?:font|counter|import|\w*\\)", re.IGNORECASE)
"""A rule whose effect is kept outside its own sheet, or one with an escape in its name."""
_FOR_SCREENS = re.compile(r"\s*(only\W+)?screen\W+and\W[^,]*", re.IGNORECASE)
"""A media query that WeasyPrint cannot read, and is right to skip. The site obeys it."""
_NOT_HINTS = re.compile("class|style|id|href|src|alt|colspan|lang|dir|hidden|data-.*")
_STANDARD_SHEETS: dict[Stylesheet, Any] = {}
"""Read once for all games and all sorts of page."""


class Engine:
    def __init__(self, style: Style, like: "Engine | None" = None) -> None:
        """It saves time by taking the fonts and the first sheets of `like`, if those would do."""
        self.style = style
        self._fetcher = Fetcher(style)
        self._sheets: list[Any] = []
        self._fonts: Any
        self._counters: Any
        if like and (shared := like._sheets_to_share(style)):
            self._fonts, self._counters = like._fonts, like._counters
            self._sheets += like._sheets[:shared]
            self._fetcher.served |= like._style_files
        else:
            self._counters = CounterStyle()
            with environment(**_ENVIRONMENT):
                self._fonts = FontConfiguration()
        for sheet in style.sheets[len(self._sheets) :]:
            with self._listening(sheet.file):
                self._sheets.append(_STANDARD_SHEETS.get(sheet) or self._read(sheet))
        self._style_files: dict[str, str] = dict(self._fetcher.served)
        self._style_complaints = list(self.complaints)

    def _read(self, sheet: Stylesheet) -> Any:
        css = weasyprint.CSS(
            string=with_whole_addresses(sheet.text, sheet.url) if sheet.file else sheet.text,
            base_url=sheet.url,
            url_fetcher=self._fetcher,
            font_config=self._fonts,
            counter_style=self._counters,
        )
        if is_standard(sheet.url) and not _DECLARES.search(sheet.text):
            _STANDARD_SHEETS[sheet] = css
        return css

    def _sheets_to_share(self, other: Style) -> int:
        """How many come before the first that differs, if no font or counter is changed."""
        own, assets = self.style, Assets(other.folder)
        count = len(list(takewhile(bool, map(eq, own.sheets, other.sheets))))
        rest = (*own.sheets[count:], *other.sheets[count:])
        is_alike = (
            own.families == other.families
            and not self._style_complaints
            and not any(_DECLARES.search(sheet.text) for sheet in rest)
            and all(assets.digest(url) == was for url, was in self._style_files.items())
        )
        return count if is_alike else 0

    @property
    def complaints(self) -> list[Complaint]:
        """Those made since the job began. A job may add its own."""
        return self._fetcher.complaints

    @property
    def assets(self) -> Assets:
        return self._fetcher.assets

    def begin_job(self) -> None:
        """Forgets the last job's files and complaints."""
        self._fetcher.assets = Assets(self.style.folder)
        self._fetcher.served = dict(self._style_files)
        self._fetcher.complaints = list(self._style_complaints)

    def made(self, data: bytes, notes: Any) -> JobResult:
        return JobResult(data, notes, tuple(dict.fromkeys(self.complaints)), self._fetcher.served)

    def lay_out(self, html: str) -> Any:
        """A `weasyprint.Document`."""
        with self._listening():
            source = weasyprint.HTML(string=html, base_url=BASE_URL, url_fetcher=self._fetcher)
            keep_number_order(html, root_element(source))
            return source.render(
                self._fonts,
                self._counters.copy(),
                stylesheets=self._sheets,
                presentational_hints=_may_have_hints(root_element(source)),
                cache=PictureCache(),
            )

    def write(
        self,
        document: Any,
        finisher: Callable[[Any], None] = lambda _: None,
        shown: Iterable[Box] | None = None,
    ) -> bytes:
        """The PDF of a document, with its pages inspected, or only the boxes that are `shown`."""
        self._fetcher.sizes = {}
        for box in map(page_box, document.pages) if shown is None else shown:
            self.complaints.extend(inspect(box, self._fetcher))
        with self._listening():
            pdf: bytes = document.write_pdf(finisher=lambda _, written: finisher(written))
        return pdf

    @contextmanager
    def _listening(self, file: str = "") -> Iterator[None]:
        logger = logging.getLogger("weasyprint")
        listener = _Listener(lambda one: self.complaints.extend(self._complaints_for(one, file)))
        propagated, logger.propagate = logger.propagate, False
        logger.addHandler(listener)
        try:
            with environment(**_ENVIRONMENT):
                yield
        finally:
            logger.removeHandler(listener)
            logger.propagate = propagated

    def _complaints_for(self, logged: Logged, file: str) -> list[Complaint]:
        """`file` is the game's stylesheet that is being read, if any."""
        subject = logged.subject
        if _FOR_SCREENS.fullmatch(subject):
            return []
        match logged.topic:
            case "character":
                return [_missing_glyph(subject)]
            case "file":
                path = path_of(subject.removeprefix(AS_PIXELS))
                # The fetcher has already explained any file that it refused.
                if any(one.clue and one.clue in f"{path} {logged.text}" for one in self.complaints):
                    return []
                return [Complaint("bad-image", f'"{path[:80]}" cannot be drawn', None, path)]
            case "font":
                hint = "a font is a TTF, OTF, WOFF or WOFF2 file inside the game"
                message = f'the font "{subject}" cannot be read'
                return [Complaint("bad-font", message, hint, subject)]
            case "css":
                return [_bad_css(logged, file)]
            case "harmless":
                return []
            case "other":
                message = logged.text.replace(BASE_URL, "")
                return [Complaint("layout", message, None, subject, "warning")]


def _may_have_hints(root: Element) -> bool:
    """Whether any HTML may style itself, as `<ol start=3>` does. Applying that costs 2%."""
    own = [one for one in root.iter() if isinstance(one.tag, str) and not one.tag.startswith("{")]
    names = {name for one in own for name in one.attrib}
    return any(one.tag == "center" for one in own) or not all(map(_NOT_HINTS.fullmatch, names))


def _missing_glyph(character: str) -> Complaint:
    name = unicodedata.name(character, "").lower() or f"U+{ord(character):04X}"
    hint = 'add a font that has it under "fonts" in game.yaml, or use an :icon:'
    message = f'no font of the game has the character "{character}" ({name})'
    return Complaint("missing-glyph", message, hint, character)


def _bad_css(logged: Logged, file: str) -> Complaint:
    message = f"this CSS cannot be used: {logged.text}"
    if file and logged.line is not None:
        return Complaint("bad-css", message, file=file, line=logged.line)
    typed = re.search("'(.+?)'", logged.subject)
    return Complaint("bad-css", message, clue=typed[1].strip() if typed else logged.subject)


class _Listener(logging.Handler):
    def __init__(self, hear: Callable[[Logged], None]) -> None:
        super().__init__(logging.WARNING)
        self.hear = hear

    def emit(self, record: logging.LogRecord) -> None:
        self.hear(read_record(record))
