"""Drawing an SVG picture as pixels with resvg, which is given nothing but the game's own fonts."""

import base64
import io
import re
from collections.abc import Callable, Iterable
from copy import deepcopy
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from rulewright import limits
from rulewright.diagnostics import Fault
from rulewright.emit.html.assets import NOWHERE
from rulewright.emit.html.css.stylesheets import FontFile
from rulewright.emit.layout.pictures.svg import SVG, Drawing
from rulewright.emit.present.themes import STANDARD_FAMILIES
from rulewright.watchdog import allow_more

_DOTS_AN_INCH = 450
_LONGEST_SIDE = 3600
"""In dots. It is 300 to an inch on A4."""
_UNITS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4}
_OF_THE_VIEW = ("width", "height", "viewBox", "preserveAspectRatio")
_ONLY_AS_CSS = ("mix-blend-mode", "isolation", "font-kerning", "font", "background-color")
"""resvg does not read these from attributes."""

PrintedSize = tuple[float, float]
"""A width and height in CSS pixels."""


def view_of(root: Element) -> list[float]:
    """The left, top, width and height of what a drawing shows, in its own units."""
    try:
        view = [float(one) for one in root.get("viewBox", "").replace(",", " ").split()]
    except ValueError:
        view = []
    if len(view) == 4 and min(view[2:]) > 0:
        return view
    return [0, 0, _length(root.get("width", "")) or 300, _length(root.get("height", "")) or 150]


def picture_in_view(root: Element, address: str) -> Element:
    """An `<image>` that covers all that a drawing shows."""
    place = dict(zip(("x", "y", "width", "height"), map(str, view_of(root)), strict=True))
    return Element(f"{SVG}image", place, href=address, preserveAspectRatio="none")


def wrapper(root: Element, address: str) -> bytes:
    """A drawing of the same size and shape, which holds only the picture at an address."""
    frame = Element(
        f"{SVG}svg", {key: root.attrib[key] for key in _OF_THE_VIEW if key in root.attrib}
    )
    frame.append(picture_in_view(root, address))
    data: bytes = ElementTree.tostring(frame)
    return data


def data_address(data: bytes, content_type: str) -> str:
    return f"data:{content_type};base64,{base64.b64encode(data).decode()}"


def as_png(
    drawing: Drawing, printed: PrintedSize | None, fonts: Iterable[tuple[FontFile, bytes]]
) -> bytes:
    """`printed` is its largest size in CSS pixels. Any picture inside it must be a data address."""
    import resvg_py

    root, view = deepcopy(drawing.root), view_of(drawing.root)
    scale = _LONGEST_SIDE / max(view[2:])
    if printed:
        scale = min(scale, max(printed[0] / view[2], printed[1] / view[3]) * _DOTS_AN_INCH / 96)
    width, height = (max(round(side * scale), 1) for side in view[2:])
    root.attrib |= {"width": str(width), "height": str(height), "preserveAspectRatio": "none"}
    root.set("viewBox", " ".join(map(str, view)))
    for element in root.iter():
        if (stack := element.get("font-family", "inherit")) != "inherit":
            element.set("font-family", ",".join(map(_quoted, stack.split(","))))
        if names := [name for name in _ONLY_AS_CSS if name in element.attrib]:
            element.set("style", ";".join(f"{name}:{element.attrib.pop(name)}" for name in names))
    allow_more(10 * width * height / limits.LAYOUT_PIXELS)
    sans, serif = STANDARD_FAMILIES["sans"], STANDARD_FAMILIES["serif"]
    with TemporaryDirectory() as folder:
        has_text = root.find(f".//{SVG}text") is not None
        files = _saved(fonts, Path(folder), drawing) if has_text else []
        try:
            return resvg_py.svg_to_bytes(
                ElementTree.tostring(root, encoding="unicode"),
                dpi=96,
                resources_dir=folder,
                skip_system_fonts=True,
                font_files=files,
                font_family=sans,
                serif_family=serif,
                sans_serif_family=sans,
                monospace_family=sans,
                cursive_family=serif,
                fantasy_family=serif,
            )
        except ValueError as error:
            raise drawing.fault(f"a fault ({error})", "save it again, or as a PNG") from None


def with_pictures_inside(drawing: Drawing, fetch: Callable[[str], str]) -> None:
    """resvg would read any file that a drawing names, so it is given only their contents."""
    ids = {f"#{one.get('id')}" for one in drawing.root.iter()}
    for element in drawing.root.iter(f"{SVG}feImage"):
        if element.get("href", "").startswith("#") and element.get("href") not in ids:
            del element.attrib["href"]
    for element in drawing.pictures():
        element.set("href", fetch(element.attrib["href"]))


def _quoted(family: str) -> str:
    """resvg drops a name with a number in it, such as Source Serif 4, unless it is in quotes."""
    name = family.strip(" \"'")
    return f'"{name}"' if " " in name or any(map(str.isdigit, name)) else name


def _length(typed: str) -> float:
    match = re.fullmatch(r"\s*(\d+\.?\d*|\.\d+)([a-z]*)\s*", typed)
    return float(match[1]) * _UNITS.get(match[2], 16) if match else 0


def _saved(fonts: Iterable[tuple[FontFile, bytes]], folder: Path, drawing: Drawing) -> list[str]:
    """Saves the fonts for resvg, uncompressed and under the names that the game gives them."""
    from fontTools.ttLib import TTFont

    texts = drawing.root.iter(f"{SVG}text")
    lacking = {one for text in texts for one in "".join(text.itertext()) if one.isprintable()}
    paths: list[str] = []
    for file, data in fonts:
        font = TTFont(io.BytesIO(data), fontNumber=0, recalcBBoxes=False, recalcTimestamp=False)
        font.flavor = None
        font["name"].names = []
        font["name"].setName(file.family, 1, 3, 1, 0x409)
        font["name"].setName(f"Font{len(paths)}", 6, 3, 1, 0x409)
        paths.append(path := str(folder / f"{len(paths)}.ttf"))
        font.save(path, reorderTables=None)
        if lacking:
            lacking -= set(map(chr, font.getBestCmap() or ()))
    if lacking:
        message = f'no font of the game has the character "{min(lacking)}" in "{drawing.name}"'
        hint = 'add a font that has it under "fonts" in game.yaml, or turn the text into paths'
        raise Fault.at(NOWHERE, "missing-glyph", message, hint)
    return paths
