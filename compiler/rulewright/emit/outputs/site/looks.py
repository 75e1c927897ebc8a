"""The site's stylesheet: the book's own, then what a screen needs, in light and in dark."""

from markupsafe import escape

from rulewright.emit.html.books.whole_book import ornaments
from rulewright.emit.html.css.stylesheets import CUSTOM, Stylesheet, style_of
from rulewright.emit.outputs.site.site import TEMPLATES, Site
from rulewright.emit.outputs.site.writer import PAGE
from rulewright.emit.present.colours import BLACK, WHITE, Colour, as_hex, contrast, mix, read_colour
from rulewright.emit.present.themes import Look
from rulewright.regex import regex

_NIGHT = (0.075, 0.075, 0.085)
_CLEAR = 8
"""The contrast of a heading with a dark page."""
_OURS = ("frame.css", "reading.css", "tools.css")
_STANDARD_FILE = regex(r"url\(([\w.][\w./]*)\)")


def stylesheet(site: Site) -> bytes:
    """Raises a Fault."""
    game, looks = site.game, site.writer.templates.looks
    fonts, *sheets = style_of(game, "book/style.css").sheets
    first_custom = next(n for n, sheet in enumerate(sheets) if sheet.url.endswith(f"/{CUSTOM}"))
    themed = (name for name, shape in game.kinds.items() if "theme" in shape.by_key)
    others = dict.fromkeys(looks.of(entry) for name in themed for entry in game.catalogues[name])
    dark = [_at_night(":root", looks.of_game, looks.of_game)]
    dark += (_at_night(f".{look.css_class}", look, looks.of_game) for look in others)
    parts = [
        site.cleaner.css(fonts).replace("@font-face{", "@font-face{font-display:swap;"),
        PAGE.css,
        *(_for_site(site, sheet) for sheet in sheets[:first_custom]),
        ornaments(site.writer, low_ink=False),
        _shades(looks.of_game),
        *(look.rule for look in others),
        f"@media screen and (prefers-color-scheme:dark){{{''.join(dark)}}}",
        *((TEMPLATES / name).read_text("utf-8") for name in _OURS),
        *(_for_site(site, sheet) for sheet in sheets[first_custom:]),
    ]
    return "\n".join(parts).encode()


def icon(site: Site) -> bytes:
    """For the browser's tab: the game's initial, in its colours."""
    colours = site.writer.templates.looks.of_game.colours
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">'
        f'<rect width="32" height="32" rx="6" fill="{colours["primary"]}"/>'
        '<text x="16" y="24" text-anchor="middle" font-family="serif" font-size="23"'
        f' font-weight="bold" fill="{colours["on-primary"]}">'
        f"{escape(site.game.settings.name[:1])}</text></svg>"
    ).encode()


def _for_site(site: Site, sheet: Stylesheet) -> str:
    """Our own sheets are trusted, and parsing them would take longer than all the rest."""
    if sheet.file:
        return site.cleaner.css(sheet)
    return _STANDARD_FILE.sub(lambda at: f"url({site.media.address(at[1], sheet.url)})", sheet.text)


def _shades(look: Look) -> str:
    return f":root{{{''.join(f'--{name}:{colour};' for name, colour in look.shades.items())}}}"


def _at_night(selector: str, look: Look, of_game: Look) -> str:
    primary = read_colour(look.colours["primary"]) or BLACK
    paper = mix(_NIGHT, read_colour(of_game.shades["dark"]) or BLACK, 0.14)
    heading = _clear_on(paper, primary)
    colours = {
        "paper": paper,
        "heading": heading,
        "ink": mix(heading, (0.92, 0.91, 0.89), 0.92),
        "muted": mix(heading, (0.7, 0.69, 0.68), 0.85),
        "tint": mix(paper, heading, 0.1),
        "line": mix(paper, heading, 0.3),
    }
    return f"{selector}{{{''.join(f'--{name}:{as_hex(one)};' for name, one in colours.items())}}}"


def _clear_on(paper: Colour, colour: Colour) -> Colour:
    """Brightens it before it adds white, so that it keeps its hue."""
    colour = tuple(channel * max(0.8 / (max(colour) or 1), 1) for channel in colour)
    colour = mix(colour, WHITE, 0.2)
    while contrast(colour, paper) < _CLEAR:
        colour = mix(colour, WHITE, 0.06)
    return colour
