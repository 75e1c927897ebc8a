"""The attributes in braces after a picture or an embed, such as `{right width=40%}`."""

import re
from dataclasses import field

from rulewright.diagnostics import Fault, Snippet, Span, did_you_mean
from rulewright.frozen import frozen
from rulewright.model.lengths import read_length
from rulewright.regex import regex

_PLACES = {
    "picture": ("left", "right", "wide", "edge", "page"),
    "embed": ("left", "right", "wide"),
}
_OF_FACES = ("face", "back", "from", "callouts", "key")
_SIZES = {"picture": ("width", "height"), "embed": ("width",)}
# Braces with no word in them, such as {2} or {R}, are text or a symbol.
_BRACES = regex(
    r"(?P<gap>[ \t]*)\{(?!\{)(?P<inside>[ \t.:]*[A-Za-z]{3}[^{}\n]{0,200})(?P<shut>\})?"
)
_ATTRIBUTE = regex(
    r"""\.?(?P<name>[^\s,;=:]+)
    (?:\s*[=:]\s*["']?
    (?P<value>(?<=["'])[^\W\d][\w\s,-]*(?=["'])|[\d.]+(?:,\d+)?(?:\s+(?:mm|cm|in|pt|px|%)|[^\s,;']*)|[^\s;"']*)
    ["']?)?""",
    re.VERBOSE,
)
_SHARE = regex(r"(\d{1,3}(?:\.\d{1,4})?)\s*%")


@frozen(slots=True)
class FaceChoice:
    """Which real card or piece an embed shows, and what is pointed out on it."""

    span: Span = field(compare=False)
    is_back: bool = False
    source: str = ""
    """The id of a deck or piece, for an entry that is in several."""
    callouts: tuple[str, ...] | None = None
    """The keys of some fields, or none for all that it prints."""
    has_key: bool = True


@frozen(slots=True)
class Placement:
    """How large a picture or an embed prints, and where."""

    place: str = ""
    """One of `_PLACES`, or empty for where it stands in its column."""
    width: str = ""
    height: str = ""
    """Both as CSS, in `pt` or `%`."""
    face: FaceChoice | None = None

    @property
    def stands_in_rows(self) -> bool:
        return self.face is not None and not self.place


def read_placement(text: Snippet, start: int, sort: str) -> tuple[Placement, int]:
    """What follows a "picture" or an "embed" at `start`, and where that ends. Raises a Fault."""
    braces = _BRACES.match(text, start)
    typed = list(_ATTRIBUTE.finditer(text, *braces.span("inside"))) if braces else []
    known = (*_PLACES["picture"], *_SIZES["picture"], *(("face",) if sort == "embed" else ()))
    if not braces or not any(
        one["name"].lower() in known or not (braces["gap"] or one["name"].isupper())
        for one in typed
    ):
        return Placement(), start
    if not braces["shut"]:
        span = text.locate(braces.end("gap"), braces.end())
        raise Fault.at(span, "bad-attribute", "this { has no }", "to print it, write \\{")
    chosen: dict[str, str] = {}
    of_face = [one for one in typed if sort == "embed" and one["name"].lower() in _OF_FACES]
    face = _read_face(text, of_face, text.locate(*braces.span("inside"))) if of_face else None
    for one in (one for one in typed if one not in of_face):
        if face and face.callouts and not one["value"] and one["name"] not in _PLACES[sort]:
            message, hint = f'an embed cannot have "{one[0]}"', 'quote fields: callouts="a, b"'
            raise Fault.at(text.locate(*one.span()), "bad-attribute", message, hint)
        key, value = _read(text, one, sort)
        if key in chosen:
            message = f"this {sort} already has a {key}"
            raise Fault.at(text.locate(*one.span()), "bad-attribute", message, "keep one of them")
        chosen[key] = value
    place = chosen.get("place")
    if (place == "page" and len(chosen) > 1) or (place == "edge" and "width" in chosen):
        message = f'"{place}" already fits the picture to the page'
        span = text.locate(*braces.span("inside"))
        raise Fault.at(span, "bad-attribute", message, "remove the size")
    return Placement(**chosen, face=face), braces.end()


def _read_face(text: Snippet, typed: list[re.Match[str]], span: Span) -> FaceChoice:
    """Any of these words asks for a face, so "face" itself may be left out."""
    values: dict[str, str] = {}
    for one in typed:
        name, value = one["name"].lower(), (one["value"] or "").strip(", ")
        hint = {
            "from": "" if value else "name a deck or a piece, as in from=ships",
            "key": "" if value.lower() in ("no", "false") else "to leave it out, write key=no",
            "callouts": "",
        }.get(name, f'write "{name}" alone' if value else "")
        if hint := "keep one of them" if name in values else hint:
            message = f'an embed cannot have "{one[0]}"{" again" if name in values else ""}'
            raise Fault.at(text.locate(*one.span()), "bad-attribute", message, hint)
        values[name] = value
    keys = dict.fromkeys(values.get("callouts", "").replace(",", " ").split())
    callouts = tuple(keys) if "callouts" in values else None
    return FaceChoice(span, "back" in values, values.get("from", ""), callouts, "key" not in values)


def _read(text: Snippet, typed: re.Match[str], sort: str) -> tuple[str, str]:
    """A field of Placement, and its value."""
    name, value, span = typed["name"].lower(), typed["value"], text.locate(*typed.span())
    if name in _PLACES[sort] and value is None:
        return "place", name
    if name not in _SIZES[sort]:
        known = (*_SIZES[sort], *_PLACES[sort], *(_OF_FACES if sort == "embed" else ()))
        advice = f"it can have {', '.join(known)}; to print the braces, write \\{{"
        hint = f'write "{name}" alone' if name in known else did_you_mean(name, known, advice)
        article = "an" if sort == "embed" else "a"
        raise Fault.at(span, "bad-attribute", f'{article} {sort} cannot have "{typed[0]}"', hint)
    if points := read_length(value or "") or read_length((value or "").removesuffix('"')):
        return name, f"{points:.2f}pt"
    share = _SHARE.fullmatch((value or "").removesuffix('"'))
    if name == "width" and share and 0 < float(share[1]) <= 100:
        return name, f"{share[1]}%"
    shares = ", or a share up to 100%, such as width=40%" if name == "width" else ""
    hint = f"give a length with its unit, such as {name}=50mm or {name}=2in{shares}"
    raise Fault.at(span, "bad-attribute", f'"{typed[0]}" is not a {name}', hint)
