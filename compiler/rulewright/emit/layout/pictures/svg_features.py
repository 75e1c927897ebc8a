"""Which parts of SVG are known to be drawn as a browser draws them, and by what.

WeasyPrint keeps a drawing as vectors, but gets much of SVG wrong. resvg gets nearly all of it
right, but makes pixels. Whatever neither is known to draw is reported.
"""

# ruff: noqa: SIM905 - long lists of names read better as words

import re

UNSEEN_ELEMENTS = set(
    """title desc metadata script style view cursor animate animateColor animateMotion
    animateTransform set mpath color-profile font font-face""".split()
)
"""These put nothing into a still picture."""
VECTOR_ELEMENTS = set(
    """svg g defs use path rect circle ellipse line polyline polygon text tspan image
    clipPath""".split()
)
PIXEL_ELEMENTS = set(
    """a switch symbol marker mask pattern linearGradient radialGradient stop textPath filter
    feBlend feColorMatrix feComponentTransfer feComposite feConvolveMatrix feDiffuseLighting
    feDisplacementMap feDistantLight feDropShadow feFlood feFuncA feFuncB feFuncG feFuncR
    feGaussianBlur feImage feMerge feMergeNode feMorphology feOffset fePointLight
    feSpecularLighting feSpotLight feTile feTurbulence""".split()
)
DEFINITIONS = set(
    "symbol marker mask pattern linearGradient radialGradient filter clipPath".split()
)
"""These show only where something refers to them."""

_NUMBER = r"[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?"
_LENGTH = rf"{_NUMBER}(px|pt|pc|mm|cm|in)?"
_COLOUR = r"#[0-9a-f]+|rgba?\([^()]*\)|(?!context-)[a-z]+"
_STEP = r"(matrix|translate|scale|rotate|skew[xy]) ?\([-+\d.e,\s]*\)[\s,]*"

VECTOR_VALUES = {
    name: re.compile(pattern, re.IGNORECASE)
    for names, pattern in {
        "fill stroke color": _COLOUR,
        "opacity fill-opacity stroke-opacity stroke-miterlimit": _NUMBER,
        "stroke-width stroke-dashoffset font-size cx cy r rx ry x1 y1 x2 y2": _LENGTH,
        "x y width height": rf"{_LENGTH}|{_NUMBER}%",
        "stroke-dasharray": r"none|[\d.,\s]+",
        "stroke-linecap": "butt|round|square",
        "stroke-linejoin": "miter|round|bevel",
        "fill-rule": "nonzero|evenodd",
        "clip-rule": "nonzero",
        "clip-path": r"none|url\(#[^()]*\)",
        "clipPathUnits": "userSpaceOnUse",
        "transform": f"({_STEP})*",
        "display": "none|inline|block",
        "visibility": "visible|hidden",
        "overflow": "visible|hidden",
        "font-family": "[^()]*",
        "font-style": "normal|italic",
        "font-weight": "normal|bold|[1-9]00",
        "text-anchor": "start|middle|end",
    }.items()
    for name in names.split()
}
"""For each attribute or property, the values that WeasyPrint draws rightly."""
PIXEL_PROPERTIES = set(
    """alignment-baseline background-color baseline-shift clip-path clip-rule color
    color-interpolation-filters direction display dominant-baseline fill fill-opacity fill-rule
    filter flood-color flood-opacity font font-family font-kerning font-size font-stretch font-style
    font-variant font-weight isolation letter-spacing lighting-color marker marker-end marker-mid
    marker-start mask mask-type mix-blend-mode opacity overflow paint-order stop-color stop-opacity
    stroke stroke-dasharray stroke-dashoffset stroke-linecap stroke-linejoin stroke-miterlimit
    stroke-opacity stroke-width text-anchor text-decoration transform transform-origin unicode-bidi
    visibility word-spacing writing-mode""".split()
)
PIXEL_ATTRIBUTES = set(
    "dx dy rotate textLength pathLength systemLanguage requiredExtensions".split()
)
UNDRAWN_ATTRIBUTES = {"vector-effect"}
"""Any other attribute is either geometry or, like `id` and `data-name`, not drawn at all."""
UNDRAWN_FUNCTIONS = set(
    "var calc min max clamp circle ellipse inset polygon path rotatex rotatey rotate3d".split()
)
HARMLESS_PROPERTIES = tuple(
    """- enable-background solid- shape- inline-size line-height text-indent text-align white-space
    block-progression text-orientation text-rendering color-rendering image-rendering
    color-interpolation font-variant- font-feature-settings font-variation-settings
    text-decoration- cursor pointer-events user-select animation transition margin padding position
    font-optical-sizing vertical-align max-width max-height flex inkscape""".split()
)
"""How the names of properties start that editors leave behind, or that a still picture ignores."""
NEUTRAL_VALUES = {
    *"none normal auto 0 0px ltr lr lr-tb horizontal-tb baseline alphabetic transparent".split(),
    *("fill", "fill stroke", "fill stroke markers", "fill markers stroke", "markers fill stroke"),
}
"""With one of these, a property that WeasyPrint does not know has nothing to do."""

PLAIN_TEXT = re.compile(r"[\s\u0020-\u02ff\u0370-\u052f\u2010-\u2bff]*")
"""WeasyPrint draws letter by letter, which spoils scripts whose letters join or run leftwards."""
