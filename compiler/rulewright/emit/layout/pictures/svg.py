"""An SVG picture: its styles worked out, and whether it can stay vector."""

import re
from collections.abc import Iterator
from copy import deepcopy
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2
from tinycss2.color4 import parse_color

from rulewright.diagnostics import Fault
from rulewright.emit.html.assets import NOWHERE
from rulewright.emit.html.css.parsing import (
    Node,
    all_tokens,
    compiled_selectors,
    is_import,
    statements_in,
)
from rulewright.emit.layout.pictures import svg_features as known
from rulewright.emit.layout.pictures.rasters import damaged

SVG = "{http://www.w3.org/2000/svg}"
_REFERENCE = re.compile(r"""url\(\s*["']?#([^"')\s]+)""")
_CURRENT_COLOUR = re.compile("currentcolor", re.IGNORECASE)
_PAINTS = ("fill", "stroke", "stop-color", "flood-color", "lighting-color", "color")
_TO_PATHS = (
    "in Inkscape, select it and choose Path > Object to Path; or export the picture as a PNG"
)
_ADVICE = {
    "flowRoot": ("flowed text", "in Inkscape, select it and choose Text > Convert to Text"),
    "foreignObject": ("text or a page of HTML", "export it again with plain SVG text, or as a PNG"),
}


class Drawing:
    """Raises a Fault for what cannot be drawn. It changes the tree that it is given."""

    def __init__(self, root: Element, name: str) -> None:
        self.root, self.name = root, name
        self.font_rules = ""
        """Its `@font-face` rules, which only WeasyPrint reads."""
        for element in root.iter():
            if isinstance(element.tag, str) and "}" not in element.tag:
                element.tag = SVG + element.tag
        if tag_of(root) != "svg":
            raise damaged(name)
        self._apply_styles()
        self._prune()
        for element in root.iter():
            self._refuse_undrawn(element)
        self.is_vector = all(map(self._is_vector, root.iter()))

    @classmethod
    def parse(cls, data: bytes, name: str) -> "Drawing":
        try:
            root = ElementTree.fromstring(data)
        except (ElementTree.ParseError, LookupError, ValueError):
            raise damaged(name) from None
        return cls(root, name)

    def source(self) -> bytes:
        root = deepcopy(self.root)
        if self.font_rules:
            ElementTree.SubElement(root, f"{SVG}style").text = self.font_rules
        data: bytes = ElementTree.tostring(root)
        return data

    def pictures(self) -> Iterator[Element]:
        """The elements that show another picture."""
        for element in self.root.iter():
            if tag_of(element) in ("image", "feImage") and element.get("href", "#")[:1] != "#":
                yield element

    def set_colour(self, colour: str) -> None:
        """Whatever is left uncoloured, or painted in `currentColor`, takes the colour."""
        for mask in self.root.iter(f"{SVG}mask"):
            # Black is a hole in a mask, whatever the colour of the icon.
            mask.attrib.setdefault("fill", self.root.get("fill", "black"))
        self.root.attrib.setdefault("fill", colour)
        for element in self.root.iter():
            for name in element.attrib.keys() & _PAINTS:
                element.set(name, _CURRENT_COLOUR.sub(colour, element.attrib[name]))

    def own_colours(self) -> set[str]:
        masked = {one for mask in self.root.iter(f"{SVG}mask") for one in mask.iter()}
        shown = (one for one in self.root.iter() if one not in masked)
        return {one.attrib[name] for one in shown for name in one.attrib.keys() & _PAINTS}

    def _apply_styles(self) -> None:
        """Turns all CSS into attributes, since each renderer knows only some selectors."""
        matcher = cssselect2.Matcher()
        for sheet in self.root.iter(f"{SVG}style"):
            for one in statements_in(sheet.text or ""):
                if is_import(one.node):
                    raise self.fault("a stylesheet from another file (@import)", _TO_PATHS)
                if getattr(one.node, "lower_at_keyword", "") == "font-face":
                    self.font_rules += one.node.serialize()
                elif one.property_name and one.selector and not one.at_rules:
                    for selector in compiled_selectors(one.selector):
                        matcher.add_selector(selector, one.node)
        for wrapper in cssselect2.ElementWrapper.from_xml_root(self.root).iter_subtree():
            element = wrapper.etree_element
            matched = [node for *_, pseudo, node in matcher.match(wrapper) if not pseudo]
            typed = tinycss2.parse_blocks_contents(element.attrib.pop("style", ""))
            matched += [node for node in typed if node.type == "declaration"]
            for node in sorted(matched, key=lambda node: node.important):
                self._set(element, node)
            for name in element.attrib.keys() & _PAINTS:
                element.set(name, _plain_colour(element.attrib[name]))
            for name in list(element.attrib):
                if name.endswith("}href"):
                    element.attrib.setdefault("href", element.attrib.pop(name))
                elif "xmlns" in name:
                    # HTML's parser leaves these as attributes, which XML does not allow.
                    del element.attrib[name]

    def _set(self, element: Element, declaration: Node) -> None:
        name, value = declaration.lower_name, tinycss2.serialize(declaration.value).strip()
        if name == "background" and element is self.root:
            name = "background-color"
        if name == "marker":
            element.attrib |= {f"marker-{end}": value for end in ("start", "mid", "end")}
        elif name == "transform":
            element.set(name, re.sub(r"(?<=[\d.])(px|deg)", "", value))
        elif name in known.PIXEL_PROPERTIES or name in known.UNDRAWN_ATTRIBUTES:
            element.set(name, value)
        elif name in ("width", "height") and element is self.root:
            return
        elif name in known.VECTOR_VALUES:
            element.set(name, value)
        elif not name.startswith(known.HARMLESS_PROPERTIES) and value not in known.NEUTRAL_VALUES:
            raise self.fault(f'the style "{name}: {value[:30]}"', _TO_PATHS)

    def _prune(self) -> None:
        """Removes what shows nowhere, so that an editor's leftovers cost nothing."""
        values = [value for one in self.root.iter() for value in one.attrib.values()]
        used = {name for value in values if "url(" in value for name in _REFERENCE.findall(value)}
        used |= {one.get("href", "")[1:] for one in self.root.iter()}
        for parent in list(self.root.iter()):
            parent[:] = [child for child in parent if _shows(child, used)]

    def _refuse_undrawn(self, element: Element) -> None:
        tag = tag_of(element)
        if tag not in known.VECTOR_ELEMENTS and tag not in known.PIXEL_ELEMENTS:
            what, hint = _ADVICE.get(tag, ("an effect", "export the picture as a PNG"))
            raise self.fault(f"{what} (<{tag}>)", hint)
        if tag == "use" and element.get("href", "#")[:1] != "#":
            raise self.fault("a <use> of another file", "copy that shape into this file")
        if tag == "textPath" and "href" not in element.attrib:
            raise self.fault("a <textPath> with no href", _TO_PATHS)
        for name, value in element.items():
            is_undrawn = name in known.UNDRAWN_ATTRIBUTES and value not in known.NEUTRAL_VALUES
            if is_undrawn or (name in known.PIXEL_PROPERTIES and _has_undrawn_function(value)):
                raise self.fault(f'the style "{name}: {value[:30]}"', _TO_PATHS)

    def _is_vector(self, element: Element) -> bool:
        tag = tag_of(element)
        if tag not in known.VECTOR_ELEMENTS or (tag == "svg" and element is not self.root):
            return False
        if tag == "clipPath" and (len(element) != 1 or tag_of(element[0]) in ("text", "use")):
            return False
        if tag == "text" and not _is_plain_text(element):
            return False
        if "clip-path" in element.attrib and tag in ("text", "tspan", "clipPath"):
            return False
        # WeasyPrint can cut the edge off a group that it makes see-through.
        if element.get("opacity", "1") != "1" and tag in ("g", "use", "text", "tspan"):
            return False
        return all(_is_vector_value(name, value.strip()) for name, value in element.items())

    def fault(self, what: str, hint: str) -> Fault:
        message = f'the picture "{self.name}" has {what}, which cannot be printed'
        return Fault.at(NOWHERE, "bad-image", message, hint)


def tag_of(element: Element) -> str:
    """Empty for a comment, or for an editor's own element."""
    is_svg = isinstance(element.tag, str) and element.tag.startswith(SVG)
    return element.tag.removeprefix(SVG) if is_svg else ""


def _shows(element: Element, used: set[str]) -> bool:
    tag = tag_of(element)
    if tag in ("flowRoot", "foreignObject"):
        # Inkscape leaves empty frames for text, and Illustrator keeps its own data in the other.
        is_empty = tag == "flowRoot" and not "".join(element.itertext()).strip()
        return not is_empty and "adobe.com" not in element.get("requiredExtensions", "")
    if tag in known.DEFINITIONS:
        return any(one.get("id") in used for one in element.iter())
    if tag == "image":
        return element.get("href", "")[:1] not in ("", "#")
    return bool(tag) and tag not in known.UNSEEN_ELEMENTS


def _plain_colour(value: str) -> str:
    """Any way of writing a colour, as the one that both renderers know."""
    colour = parse_color(value) if "(" in value or len(value) in (5, 9) else None
    if colour is None or isinstance(colour, str):
        return "currentColor" if colour else value
    try:
        channels = [min(max(one or 0, 0), 1) for one in colour.to("srgb").coordinates]
    except NotImplementedError:
        return value
    return f"rgba({','.join(str(round(255 * one)) for one in channels)},{colour.alpha:.3f})"


def _has_undrawn_function(value: str) -> bool:
    tokens = all_tokens(tinycss2.parse_component_value_list(value)) if "(" in value else ()
    return any(getattr(token, "lower_name", "") in known.UNDRAWN_FUNCTIONS for token in tokens)


def _is_plain_text(text: Element) -> bool:
    """Whether each run of it is on one line of its own, in letters that do not join."""
    runs = [one for one in text.iter() if (one.text or "").strip()]
    return (
        all(known.PLAIN_TEXT.fullmatch(one.text or "") and not len(one) for one in runs)
        and all("\n" not in (one.text or "").strip() for one in runs)
        and all({"x", "y"} <= one.attrib.keys() for one in runs if one is not text)
        and not any((one.tail or "").strip() for one in text.iter() if one is not text)
    )


def _is_vector_value(name: str, value: str) -> bool:
    if name in known.VECTOR_VALUES:
        return value == "inherit" or bool(known.VECTOR_VALUES[name].fullmatch(value))
    if name in ("stop-color", "stop-opacity", "color-interpolation-filters", "isolation"):
        return True
    is_drawn = name in known.PIXEL_PROPERTIES or name in known.PIXEL_ATTRIBUTES
    return not is_drawn or value in known.NEUTRAL_VALUES
