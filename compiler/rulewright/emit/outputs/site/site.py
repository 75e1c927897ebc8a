"""A site's files, each made only when it is asked for, and the frame around every page."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property, partial
from typing import Literal

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from rulewright import library
from rulewright.emit.html.right_to_left import with_number_order
from rulewright.emit.outputs.site.addresses import HOME, Addresses
from rulewright.emit.outputs.site.cleaning import Cleaner
from rulewright.emit.outputs.site.faces import SiteFaces
from rulewright.emit.outputs.site.media import Media
from rulewright.emit.outputs.site.writer import SiteWriter
from rulewright.emit.present import book_outline
from rulewright.emit.present.words import direction
from rulewright.frozen import frozen
from rulewright.model.game import Game
from rulewright.regex import regex
from rulewright.runtime.entries import Entry

TEMPLATES = library.TEMPLATES / "site"
MenuGroup = Literal["tools", "rulebook", "catalogues"]

_TIP = regex(r' data-tip="([^"]*)"')
_ENTRY_ID = regex(r'(?<=") id="(\w+\.[\w.-]+)"(?=>)')
_TABLE = " data-table="
_TARGET = regex(r'<a data-target="([^"]*)">')

# A game's own templates are not looked for here, since only ours may name a script.
_environment = Environment(
    loader=FileSystemLoader(TEMPLATES),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)


@frozen
class Page:
    path: str
    """From the top of the site. So is every address in a page, even that of its own anchors."""
    title: str
    body: Callable[[], str]
    """Gives the HTML of its main part. It may raise a Fault."""
    menu: MenuGroup | None = None
    """Where the menu lists it."""
    scripts: Sequence[str] = ()
    styles: Sequence[str] = ()
    """Both are files of the site. One that nothing has added is taken from `templates/site/`."""
    css_class: str = ""
    """For its `<body>`."""
    under: str = ""
    """The page of the menu to mark while this one is open, if that is not itself."""


class Site:
    """`whole_site.site_of` gives one with all its pages."""

    def __init__(self, game: Game, faces: SiteFaces, works_offline: bool) -> None:
        """Raises a Fault."""
        self.game = game
        self.works_offline = works_offline
        self.outline = book_outline.rulebook(game, game.settings.paper)
        self.words = self.outline.words
        self.addresses = Addresses(game)
        self.writer = SiteWriter(game, self.outline, faces, self.addresses)
        self.faces = faces
        self.media = Media(game.folder, game.translations.icon)
        self.cleaner = Cleaner(game.folder, self.media)
        self.pages: dict[str, Page] = {}
        self.find_target: Callable[[str, str], str | None] = lambda _address, _page: None
        """Where a Markdown link on some page leads."""
        self.finished = cache(self._finished)
        """Makes HTML from `writer` ready for a page: cleaned, typeset and with its pictures."""
        self.text = cache(self.writer.templates.typesetter.text)
        """A name with its punctuation curled, for where only text can go."""
        self._makers: dict[str, Callable[[], bytes]] = {}
        self._bodies: dict[str, str] = {}
        self._made: dict[str, bytes] = {}

    def add_file(self, path: str, make: Callable[[], bytes]) -> None:
        self._makers[path] = make

    def add_data(self, name: str, make: Callable[[], object]) -> str:
        """Adds a script that sets `Site.data[name]`, and gives its path.

        A page that is opened from disk can load a script, but cannot fetch JSON.
        """

        def script() -> bytes:
            data = json.dumps(make(), ensure_ascii=False, separators=(",", ":"))
            return (
                f"Site.data.{name} = JSON.parse({json.dumps(data, ensure_ascii=False)});\n".encode()
            )

        self.add_file(path := f"data/{name}.js", script)
        return path

    def add_page(self, page: Page) -> None:
        self.pages[page.path] = page
        self.add_file(page.path, partial(self._framed, page))
        self.add_standard(*page.scripts, *page.styles)

    def add_standard(self, *names: str) -> None:
        """Adds files of `templates/site/` as they are."""
        for name in names:
            if name not in self._makers and (TEMPLATES / name).is_file():
                self.add_file(name, (TEMPLATES / name).read_bytes)

    def file(self, path: str) -> bytes | None:
        """One file, or None if the site has no such file. Raises a Fault."""
        if path in self._makers:
            if path not in self._made:
                self._made[path] = self._makers[path]()
            return self._made[path]
        if path.startswith("media/") and path not in self.media.files:
            # A picture is known only once a page that shows it has been made.
            for other in (one for one in self._makers if one.endswith((".html", ".css", ".js"))):
                if self.file(other) and path in self.media.files:
                    break
        return self.media.files.get(path)

    def prepare(self) -> None:
        """Makes all that does not depend on the menu. Raises a Fault."""
        for path in self._makers:
            if path not in self.pages:
                self.file(path)
            elif path != HOME:
                self._bodies[path] = self.pages[path].body()

    def files(self) -> dict[str, bytes]:
        """All of them. Raises a Fault."""
        return {path: self.file(path) or b"" for path in self._makers} | self.media.files

    def render(self, template: str, **given: object) -> Markup:
        """One of `templates/site/`. It is also given `words`."""
        return Markup(_environment.get_template(template).render(given, words=self.words))

    def entry(self, entry: Entry) -> Markup:
        """As the book prints it. Raises a Fault."""
        return Markup(self.finished(self.writer.entry(entry)))

    def prose(self, text: str) -> Markup:
        """Markdown of the game, for a script to put in a page. Raises a Fault."""
        return self.linked(self.finished(self.writer.prose(text)))

    def _finished(self, html: str) -> str:
        templates = self.writer.templates
        html = self.writer.with_keywords_linked(str(html))
        if templates.loader.own:
            html = self.cleaner.html(html)
        return templates.typesetter.html(html)

    def with_tips(self, html: str, page: str = "") -> tuple[Markup, Markup]:
        """Some finished HTML with its last links and pictures, and what its keywords say."""
        explained = self.writer.explained
        keys = dict.fromkeys(key for key in _TIP.findall(html) if key in explained)
        tip = Markup('<template id="tip-{}">{}</template>')
        tips = "".join(tip.format(key, self.entry(explained[key])) for key in keys)
        return self.linked(html, page), self.linked(_ENTRY_ID.sub("", tips), page)

    def linked(self, html: str, page: str = "") -> Markup:
        """The last step for finished HTML, which `_framed` takes for the body of a page."""

        def target(found: re.Match[str]) -> str:
            address = self.find_target(Markup(found[1]).unescape(), page)
            return str(Markup('<a class="ref" href="{}">').format(address)) if address else "<a>"

        html = self.media.in_html(_TARGET.sub(target, html))
        if direction(self.game.settings.language) == "rtl":
            html = with_number_order(html)
        return Markup(self.faces.in_html(html, self.media, self.addresses))

    def _framed(self, page: Page) -> bytes:
        written = _with_each_id_once(self._bodies.pop(page.path, "") or page.body())
        body, tips = self.with_tips(written, page.path)
        here = f' href="{page.under or page.path}"'
        scripts = [*page.scripts, *(("data/tables.js", "tables.js") if _TABLE in body else ())]
        return self.render(
            "page.html",
            page=page,
            top="../" * page.path.count("/") or "./",
            title=self.text(page.title),
            is_home=page.path == HOME,
            body=body,
            tips=tips,
            scripts=tuple(one for one in scripts if one in self._makers),
            menu=Markup(str(self._menu).replace(here, f'{here} aria-current="page"')),
            credits=self.writer.templates.icon_credits(self._all_shown(written)),
            **self._about,
        ).encode()

    def _all_shown(self, html: str) -> Iterator[str]:
        """Some finished HTML, and that of its tips and of the cards that it may picture."""
        explained, faces = self.writer.explained, self.writer.faces
        yield html
        yield from (self.entry(explained[key]) for key in _TIP.findall(html) if key in explained)
        yield from faces.htmls if faces and "face-slot" in html else ()

    @cached_property
    def _about(self) -> dict[str, object]:
        settings = self.game.settings
        return {
            "name": self.text(settings.name),
            "version": settings.version,
            "language": settings.language,
            "direction": direction(settings.language),
            "style": self.writer.style.name,
            "colour": self.writer.templates.looks.of_game.colours["primary"],
            "works_offline": self.works_offline,
        }

    def in_menu(self, group: MenuGroup) -> list[tuple[str, str]]:
        """The path and title of each page."""
        return [
            (one.path, self.text(one.title)) for one in self.pages.values() if one.menu == group
        ]

    @cached_property
    def _menu(self) -> Markup:
        return self.render("menu.html", in_menu=self.in_menu)


def _with_each_id_once(html: str) -> str:
    """An entry may be shown twice on a page, and its anchor is the first."""
    seen: set[str] = set()

    def kept(found: re.Match[str]) -> str:
        is_new = found[1] not in seen
        seen.add(found[1])
        return found[0] if is_new else ""

    return _ENTRY_ID.sub(kept, html)
