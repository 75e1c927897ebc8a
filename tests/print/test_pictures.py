"""Pictures print as a browser shows them, or are reported where they are used."""

import io
import shutil
import struct
import subprocess

import pikepdf
import pypdfium2
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.ttLib import newTable
from fontTools.ttLib.tables.sbixGlyph import Glyph
from fontTools.ttLib.tables.sbixStrike import Strike
from PIL import Image, ImageChops, ImageCms, ImageFilter

from browsing import browser  # noqa: F401
from print.card_support import deck_of, image, places, printed, refused
from rulewright import library
from rulewright.emit.html.css.stylesheets import style_of
from rulewright.emit.html.markdown import icon
from rulewright.emit.layout.pictures.svg import Drawing
from rulewright.emit.layout.weasy.engine import Engine
from support import load, write_game

SQUARE = '<rect x="20" y="20" width="60" height="60" %s/>'
STOPS = '<stop stop-color="red"/><stop offset="1" stop-color="blue"/>'
LETTERS = """font-family="'Source Serif 4'" font-size="40" font-weight="bold" """
VECTOR = {
    "shapes": '<circle cx="30" cy="30" r="25" fill="teal" stroke="red" stroke-width="6"/>'
    '<path d="M50 90a20 20 0 0 1 40 0z" opacity=".5"/><polygon points="60,5 95,5 80,50"/>',
    "css": "<style>rect:not(.b) { fill: hsl(120 100% 25% / .8) }</style>" + SQUARE % "",
    "use": '<defs><path id="a" d="M0 0h30v30z"/></defs>'
    '<use href="#a" x="20" y="9" fill="red" transform="rotate(20) scale(1.5)"/>',
    "clip": '<clipPath id="a"><circle cx="50" cy="50" r="30"/></clipPath>'
    + SQUARE % 'clip-path="url(#a)"',
    "text": f'<text {LETTERS} text-anchor="middle"><tspan x="50" y="40">Hill</tspan>'
    '<tspan x="50" y="85">in</tspan></text>',
    "leftovers": f'<defs><linearGradient id="unused">{STOPS}</linearGradient></defs>'
    "<flowRoot><flowRegion><rect width='99' height='99'/></flowRegion><flowPara/></flowRoot>"
    + SQUARE
    % 'style="fill:red;-inkscape-stroke:none;paint-order:normal;line-height:1.25"',
}
PIXELS = {
    "textPath": '<path id="a" d="M5 80Q50 10 95 80" fill="none"/>'
    f'<text {LETTERS}><textPath href="#a">Hill</textPath></text>',
    "paint-order": SQUARE % 'fill="red" stroke="blue" stroke-width="30" paint-order="stroke"',
    "blur": '<filter id="a"><feGaussianBlur stdDeviation="3"/><feColorMatrix type="hueRotate" '
    'values="120"/></filter>' + SQUARE % 'fill="red" filter="url(#a)"',
    "radial": f'<radialGradient id="a">{STOPS}</radialGradient>' + SQUARE % 'fill="url(#a)"',
    "mask": '<mask id="a"><circle cx="50" cy="50" r="25" fill="white"/></mask>'
    + SQUARE % 'mask="url(#a)"',
    "pattern": '<pattern id="a" width="30" height="30" patternUnits="userSpaceOnUse">'
    '<rect width="15" height="30"/></pattern>' + SQUARE % 'fill="url(#a)"',
    "blend": '<circle cx="30" cy="30" r="30" fill="cyan"/>'
    + SQUARE % 'fill="yellow" style="mix-blend-mode: multiply"',
    "symbol": '<symbol id="a" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></symbol>'
    '<use href="#a" x="20" width="70" height="70"/>',
}


def svg(inside):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{inside}</svg>'


def saved(picture, form, **options):
    data = io.BytesIO()
    picture.save(data, form, **options)
    return data.getvalue()


def page_of(folder, files, html):
    """Some HTML laid out with a game's files, as a PDF."""
    engine = Engine(style_of(load(write_game(folder, files)).game))
    pdf = engine.write(engine.lay_out(f"<style>@page{{size:1500px 100px;margin:0}}</style>{html}"))
    assert [one for one in engine.complaints if one.code != "low-resolution"] == []
    return pdf


def seen(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return document[0].render(96 / 72).to_pil().convert("RGB")


def row_of(names):
    return "".join(
        f'<img src="{name}" style="float:left;width:100px;height:100px">' for name in names
    )


def unlike(one, other):
    """How many pixels differ by much, once edges are softened."""
    soft = (picture.filter(ImageFilter.GaussianBlur(1.5)) for picture in (one, other))
    return sum(sum(band.histogram()[70:]) for band in ImageChops.difference(*soft).split())


def test_only_what_weasyprint_draws_wrongly_becomes_pixels():
    drawings = {
        name: Drawing.parse(svg(one).encode(), name) for name, one in (VECTOR | PIXELS).items()
    }
    assert {name for name, drawing in drawings.items() if drawing.is_vector} == VECTOR.keys()


def test_drawings_look_as_they_do_in_a_browser(browser, tmp_path):  # noqa: F811
    files = {f"{name}.svg": svg(inside) for name, inside in (VECTOR | PIXELS).items()}
    ours = seen(page_of(tmp_path, files, row_of(files)))
    font = (library.TEMPLATES / "fonts" / "SourceSerif4-Bold.ttf").as_uri()
    frames = "".join(
        f'<div style="float:left;width:100px;height:100px"><template shadowrootmode="open">{one}'
        "</template></div>"
        for one in files.values()
    )
    face = f'@font-face{{font-family:"Source Serif 4";font-weight:bold;src:url({font})}}'
    (tmp_path / "page.html").write_text(f"<style>{face}body{{margin:0}}</style>{frames}")
    with browser.new_page(viewport={"width": 1500, "height": 100}) as page:
        page.goto((tmp_path / "page.html").as_uri())
        page.evaluate("document.fonts.ready")
        theirs = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    for place, name in enumerate(files):
        box = (100 * place, 0, 100 * place + 100, 100)
        assert theirs.crop(box).getextrema() != ((255, 255),) * 3, name
        assert unlike(ours.crop(box), theirs.crop(box)) < 20, name


def test_every_sort_of_raster_prints(tmp_path):
    turned, exif = Image.new("RGB", (80, 80), "blue"), Image.Exif()
    turned.paste("red", (0, 0, 80, 40))
    exif[0x0112] = 3
    red = Image.new("RGB", (80, 80), "red")
    pictures = {
        "deep.png": (saved(Image.new("I;16", (80, 80), 0x4040), "PNG"), (64, 64, 64)),
        "clear.png": (saved(Image.new("I;16", (8, 8), 9), "PNG", transparency=9), (255, 255, 255)),
        "a.webp": (saved(red, "WEBP"), (255, 0, 0)),
        "a.gif": (saved(red, "GIF"), (255, 0, 0)),
        "B.JPG": (saved(red, "JPEG"), (255, 0, 0)),
        "cmyk.jpg": (saved(Image.new("CMYK", (80, 80)), "JPEG"), (255, 255, 255)),
        "turned.jpg": (saved(turned, "JPEG", exif=exif), (0, 0, 255)),
        "turned.webp": (saved(turned, "WEBP", exif=exif), (0, 0, 255)),
        "palette.png": (saved(Image.new("P", (8, 8)), "PNG", transparency=0), (255, 255, 255)),
        "holder.svg": (
            svg('<image href="deep.png" width="100" height="100" filter="blur(1px)"/>'),
            (64, 64, 64),
        ),
    }
    files = {name: data for name, (data, _) in pictures.items()}
    inline = svg(PIXELS["paint-order"]).replace(
        "<svg", '<svg style="float:left" width="100" height="100"'
    )
    page = seen(page_of(tmp_path, files | {"templates/custom.css": ""}, row_of(files) + inline))
    for place, (name, (_, colour)) in enumerate(pictures.items()):
        assert page.getpixel((100 * place + 50, 20)) == pytest.approx(colour, abs=6), name
    assert page.getpixel((100 * len(files) + 25, 50)) == (255, 0, 0)


def test_a_camera_s_jpeg_is_not_compressed_again(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 1
    photo = saved(Image.new("RGB", (80, 80), "red"), "JPEG", exif=exif)
    assert photo in page_of(tmp_path, {"a.jpg": photo}, row_of(["a.jpg"]))


SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()


def display_p3():
    """The profile of sRGB with the primaries of Display P3, which has the same curves."""
    primaries = {
        b"rXYZ": (0.5151, 0.2412, -0.0011),
        b"gXYZ": (0.2920, 0.6922, 0.0419),
        b"bXYZ": (0.1571, 0.0666, 0.7841),
    }
    profile = bytearray(SRGB)
    for tag, values in primaries.items():
        (start,) = struct.unpack_from(">I", profile, profile.index(tag) + 4)
        struct.pack_into(">3i", profile, start + 8, *(round(one * 65536) for one in values))
    return bytes(profile)


def test_a_colour_profile_is_applied(tmp_path):
    # CSS Color 4's formulas give the second for color(display-p3) of the first.
    stored, meant = (200, 100, 50), (215, 93, 31)
    plain, p3 = Image.new("RGB", (80, 80), stored), {"icc_profile": display_p3()}
    half_clear = Image.new("RGBA", (80, 80), (*stored, 128))
    pictures = {
        "a.jpg": (saved(plain, "JPEG", quality=95, **p3), meant),
        "a.png": (saved(plain, "PNG", **p3), meant),
        "a.webp": (saved(plain, "WEBP", lossless=True, **p3), meant),
        "palette.png": (saved(plain.quantize(), "PNG", **p3), meant),
        "half.png": (saved(half_clear, "PNG", **p3), [(255 + one) / 2 for one in meant]),
        "vector.svg": (svg('<image href="a.png" width="100" height="100"/>'), meant),
        "pixels.svg": (
            svg('<image href="a.png" width="99" height="99" filter="blur(1px)"/>'),
            meant,
        ),
        "damaged.png": (saved(plain, "PNG", icc_profile=b"no profile"), stored),
        "grey.png": (saved(Image.new("L", (8, 8), 99), "PNG", **p3), (99, 99, 99)),
        "srgb.jpg": (saved(plain, "JPEG", quality=95, icc_profile=SRGB), stored),
    }
    files = {name: data for name, (data, _) in pictures.items()}
    page = seen(pdf := page_of(tmp_path, files, row_of(files)))
    for place, (name, (_, colour)) in enumerate(pictures.items()):
        assert page.getpixel((100 * place + 50, 50)) == pytest.approx(colour, abs=3), name
    assert files["srgb.jpg"] in pdf


def count(picture, test):
    return sum(number for number, colour in picture.getcolors(1 << 24) if test(*colour))


def test_icons_show_alike_in_every_viewer(tmp_path):
    files = {
        "icons/fade.svg": svg(
            f'<linearGradient id="a">{STOPS}</linearGradient>' + SQUARE % 'fill="url(#a)"'
        ),
        "icons/disc.svg": svg(
            '<circle cx="50" cy="50" r="50"/><path d="M40 20h20v60H40z" fill="#fff"/>'
        ),
        "icons/photo.PNG": image("lime", (64, 64)),
        "templates/card/card.html": '{% extends "std:card/card.html" %}'
        '{% block title %}{{ icon("disc") }}{% endblock %}',
        "templates/custom.css": "main svg.icon { width: 9mm; height: 9mm }",
    }
    cards = [f'name: C{n}, text: ":fade: and :fade: :photo:"' for n in range(4)]
    pdf = printed(tmp_path, deck_of(cards, **files))
    ours = seen(pdf)
    assert count(ours, lambda *colour: colour == (0, 255, 0)) > 4 * 900
    assert count(ours, lambda red, green, blue: green < 9 and red + blue > 240) > 8 * 330
    assert count(ours, lambda *colour: colour == (0, 0, 0)) > 4 * 550, "black discs, not white ones"
    viewers = [
        ["pdftoppm", "-r", "96", "-png", "-singlefile", pdf],
        ["gs", "-q", "-r96", "-sDEVICE=png16m", "-dLastPage=1", "-o", "-", pdf],
    ]
    for command in (one for one in viewers if shutil.which(one[0])):
        theirs = Image.open(io.BytesIO(subprocess.run(command, capture_output=True).stdout))
        fades = [
            count(one.convert("RGB"), lambda r, g, b: g < 9 and r + b > 240)
            for one in (ours, theirs)
        ]
        assert fades[1] == pytest.approx(fades[0], rel=0.2), command[0]


def test_a_plain_drawing_stays_vector(tmp_path):
    pdf = page_of(tmp_path, {"a.svg": svg(VECTOR["shapes"])}, row_of(["a.svg"]))
    with pikepdf.open(io.BytesIO(pdf)) as document:
        streams = [one for one in document.objects if isinstance(one, pikepdf.Stream)]
        assert "/Image" not in {str(one.get("/Subtype")) for one in streams}
    assert seen(pdf).getpixel((30, 30)) == (0, 128, 128)


def test_a_fault_in_a_picture_names_its_file_at_each_entry(tmp_path):
    (tmp_path / "secret.png").write_bytes(image("red"))
    blurred = '<image href="%s" width="9" height="9" filter="blur(1px)"/>'
    wrong = {
        "flow.svg": ("<flowRoot><flowPara>Words</flowPara></flowRoot>", "flowed text"),
        "html.svg": ("<foreignObject/>", "<foreignObject>"),
        "thin.svg": (SQUARE % 'vector-effect="non-scaling-stroke"', "vector-effect"),
        "lost.svg": ('<image href="gone.png"/>', 'there is no file "gone.png"'),
        "far.svg": (blurred % "../secret.png", "outside the game"),
        "self.svg": (blurred % "self.svg", "without end"),
        "glyph.svg": ('<text y="50">火</text>', 'the character "火"'),
    }
    cards = [f"name: C{n}, image: {name}" for n, name in enumerate([*wrong, "flow.svg"])]
    files = {name: svg(inside) for name, (inside, _) in wrong.items()}
    files["icons/bad.svg"] = files["html.svg"]
    said = refused(tmp_path / "game", deck_of([*cards, 'name: I, text: ":bad:"'], **files))
    assert sorted(line for _, file, line in places(said) if file == "cards.yaml") == [*range(2, 11)]
    assert len(places(said)) == 9
    for name, (_, words) in (wrong | {"icons/bad.svg": ("", "<foreignObject>")}).items():
        assert any(name in line and words in line for line in said.splitlines()), name


def emoji_font():
    """Its one character, U+1F525, is a red square picture that comes in a single size."""
    builder = FontBuilder(1000)
    builder.setupGlyphOrder([".notdef", "fire"])
    builder.setupCharacterMap({0x1F525: "fire"})
    builder.setupHorizontalMetrics(dict.fromkeys([".notdef", "fire"], (1000, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Emoji", "styleName": "Regular", "psName": "Emoji"})
    builder.setupOS2()
    builder.setupPost()
    builder.font["maxp"] = maxp = newTable("maxp")
    maxp.tableVersion, maxp.numGlyphs = 0x5000, 2
    builder.font["sbix"] = table = newTable("sbix")
    table.strikes[128] = strike = Strike(ppem=128)
    strike.glyphs["fire"] = Glyph("fire", graphicType="png ", imageData=image("red", (128, 128)))
    data = io.BytesIO()
    builder.save(data)
    return data.getvalue()


def test_colour_emoji_are_the_size_of_the_text(tmp_path):
    files = {
        "game.yaml": "id: demo\nname: Demo\nfonts: [{family: Emoji, regular: emoji.ttf}]",
        "emoji.ttf": emoji_font(),
    }
    page = seen(
        page_of(tmp_path, files, '<p style="margin: 30px; font-size: 20px">a \U0001f525 b</p>')
    )
    assert count(page, lambda *colour: colour == (255, 0, 0)) == pytest.approx(400, rel=0.25)


def test_a_drawing_in_pixels_is_stored_once_for_a_whole_deck(tmp_path):
    cards = [f"name: C{number}, image: a.svg" for number in range(26)]
    with pikepdf.open(printed(tmp_path, deck_of(cards, **{"a.svg": svg(PIXELS["radial"])}))) as pdf:
        streams = (one for one in pdf.objects if isinstance(one, pikepdf.Stream))
        assert sum("/SMask" in one for one in streams) == 1


def test_an_icon_shows_a_picture_from_its_own_folder(tmp_path):
    files = {
        "icons/framed.svg": svg('<image href="inner.png" width="100" height="100"/>'),
        "icons/inner.png": image("red", (8, 8)),
    }
    page = seen(page_of(tmp_path, files, f'<p style="font-size: 40px">{icon("framed")}</p>'))
    assert count(page, lambda *colour: colour == (255, 0, 0)) > 1500
