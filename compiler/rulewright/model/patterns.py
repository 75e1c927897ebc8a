"""A schema's `pattern`: matched by the compiler, and rewritten for a package's Python.

The compiler matches with jsonschema-rs, since Python's own regular expressions can run for ever.
A package has only those, and they lack classes such as `\\p{Lu}`. So each class is written out as
the characters that jsonschema-rs takes it for, and the two cannot disagree.
"""

import re
import sys
import warnings
from collections.abc import Callable
from functools import cache, lru_cache

from rulewright.regex import regex

_ESCAPE = r"\\(?:[pPxu]\{[^}]*\}|[pPc].|x..|u....|k<\w+>|.)"
_TOKEN = regex(rf"(?s){_ESCAPE}|\[(?:\\.|[^]\\])*\]|\(\?<(?![=!])|.")
_CLASS = regex(r"\.|\\(?:[pPc].+|[xu]\{.*|[dDwWsShHe])")
_ASCII_SET = regex(r"\[\^?(?:[A-Za-z0-9](?:-[A-Za-z0-9])?|[ _#.,+'])+\]")
_PYTHONS_OWN = regex(
    r"\\U(?P<wide>\w{8})|\\(?P<mark>[^A-Za-z0-9])|\\.|\(\?P=(?P<name>\w+)\)|\(\?P<"
    r"|\[(?:[^]\\]|\\[^U])*\]|\{\d+,?\d*\}|(?P<stray>[{}])"
)
_SURROGATES = range(0xD800, 0xE000)


def matches(pattern: str, text: str) -> bool:
    return _matcher(str(pattern))(str(text))


def is_portable(pattern: str) -> bool:
    """Whether a generated package can match a pattern too."""
    try:
        with warnings.catch_warnings(action="error"):
            re.compile(_rewritten(pattern, lambda _: "x"))
    except (re.error, Warning, OverflowError, RecursionError):
        return False
    return True


def for_python(pattern: str) -> str:
    return _rewritten(pattern, _written_out)


def for_javascript(pattern: str) -> tuple[str, str]:
    """The source and the flags of a RegExp."""
    source = for_python(pattern)
    flags = re.match(r"\(\?([ims]+)\)|", source)
    assert flags
    spellings = {r"\A": "(?<![^])", r"\Z": "(?![^])", "(?P<": "(?<"}

    def respelt(found: re.Match[str]) -> str:
        if found["wide"] or found["name"]:
            return f"\\u{{{found['wide']}}}" if found["wide"] else f"\\k<{found['name']}>"
        # JavaScript refuses a needless backslash, and a brace that counts nothing.
        mark = found["mark"] or found["stray"]
        return f"\\u{{{ord(mark):x}}}" if mark else spellings.get(found[0], found[0])

    return _PYTHONS_OWN.sub(respelt, source[flags.end() :]), f"u{flags[1] or ''}"


@lru_cache(maxsize=256)
def _matcher(pattern: str) -> Callable[[str], bool]:
    import jsonschema_rs

    return jsonschema_rs.Draft202012Validator({"pattern": pattern}, offline=True).is_valid


def _rewritten(pattern: str, write_class: Callable[[str], str]) -> str:
    # Python's $ also matches before a last line break.
    end = "$" if re.search(r"\(\?[a-z]*m", pattern) else r"\Z"
    spellings = {"$": end, r"\z": r"\Z", "(?<": "(?P<"}
    pieces = []
    for atom in _TOKEN.findall(pattern):
        if atom.startswith("[") or _CLASS.fullmatch(atom):
            pieces.append(atom if _ASCII_SET.fullmatch(atom) else write_class(atom))
        elif atom.startswith(r"\k<"):
            pieces.append(f"(?P={atom[3:-1]})")
        else:
            pieces.append(spellings.get(atom, atom))
    return "".join(pieces)


@cache
def _written_out(atom: str) -> str:
    has_member = _matcher(atom)
    only_members = _matcher(f"^(?:{atom})+$")
    ranges: list[tuple[int, int]] = []

    def collect(text: str) -> None:
        if only_members(text):
            first = ord(text[0])
            if ranges and ranges[-1][1] == first - 1:
                first = ranges.pop()[0]
            ranges.append((first, ord(text[-1])))
        elif len(text) > 1 and has_member(text):
            collect(text[: len(text) // 2])
            collect(text[len(text) // 2 :])

    for text in _all_characters():
        collect(text)
    listed = "".join("-".join(map(_escaped, dict.fromkeys(ends))) for ends in ranges)
    return f"[{listed}]" if listed else r"[^\s\S]"


@cache
def _all_characters() -> list[str]:
    halves = range(_SURROGATES.start), range(_SURROGATES.stop, sys.maxunicode + 1)
    return ["".join(map(chr, half)) for half in halves]


def _escaped(point: int) -> str:
    if chr(point).isascii() and chr(point).isalnum():
        return chr(point)
    return f"\\u{point:04x}" if point <= 0xFFFF else f"\\U{point:08x}"
