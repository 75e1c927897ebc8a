"""The files of `js/`: one piece of code as an ES module and as a classic script, with its types."""

import json
import re
from pathlib import Path
from weakref import WeakKeyDictionary

from rulewright.emit.outputs.js.behaviour import game_code
from rulewright.emit.outputs.js.declarations import declarations
from rulewright.emit.outputs.shipped import content_shapes
from rulewright.language.javascript.writer import catalogue_variable, kind_variable, quoted
from rulewright.model.game import Game
from rulewright.model.names import constant_name, snake_case
from rulewright.regex import regex

_RUNTIME = Path(__file__).parent / "runtime"
# A class comes after the one that it extends, and a table of classes after them all.
_RUNTIME_ORDER = (
    *("numbers", "values", "texts", "locale", "short_forms", "symbols", "things", "dice"),
    *("rolling", "catalogues", "constraints", "calling", "kinds", "held", "judging"),
    *("changes", "building", "translated", "log", "real_dice"),
    *("json_parsing", "json_writing", "json_reading", "assembly"),
)
_ONLY_FOR_CHECKING = regex(r"(?ms)^import [^;]*;\n|^export |^ */\*\*(?:(?!\*/).)*\*/\n")
_CLASSES = ("Catalogue", "Dice", "Entry", "Fraction", "JsonError", "RuleError", "Symbols")
_VALUES = (
    *("about", "checks", "constants", "equal", "from_json", "logged", "replace", "rules"),
    *("schema_of", "schemas", "seeded", "to_json", "translated"),
)
_NOTICE = "// Built by Rulewright, so edit the game's YAML and not this file."
_written: WeakKeyDictionary[Game, str] = WeakKeyDictionary()


def module_files(game: Game) -> dict[str, bytes]:
    code, exports = _code(game), _exports(game)
    values = "".join(f"const export${name} = {value};\n" for name, value in exports.items())
    listed = "".join(f"  export${name} as {name},\n" for name in exports)
    borrowed = [name for name in _CLASSES if exports[name] == name]
    files = {
        "index.js": f"{_NOTICE}\n{code}\n{values}export {{\n{listed}}};\n",
        "script.js": _classic(game, code),
        "index.d.ts": f"{_NOTICE}\n{declarations(game, borrowed)}",
        "runtime.d.ts": (_RUNTIME / "runtime.d.ts").read_text(encoding="utf-8"),
        "package.json": f"{json.dumps(_package(game), indent=2)}\n",
    }
    return {f"js/{name}": text.encode() for name, text in files.items()}


def classic_script(game: Game) -> str:
    """Sets `rulewright[game id]` to what the module exports. It is ASCII, for any page."""
    return _classic(game, _code(game))


def _classic(game: Game, code: str) -> str:
    listed = "".join(f"  {name}: {value},\n" for name, value in _exports(game).items())
    home = f"(globalThis.rulewright ??= {{}})[{quoted(game.settings.id)}]"
    body = f'"use strict";\n{code}\nreturn Object.freeze({{\n{listed}}});'
    return re.sub(r"[^\0-\x7f]", _escaped, f"{_NOTICE}\n{home} = (() => {{\n{body}\n}})();\n")


def _escaped(letter: re.Match[str]) -> str:
    """These escapes mean the same in a name, a text and a pattern."""
    point = ord(letter[0])
    return f"\\u{point:04x}" if point <= 0xFFFF else f"\\u{{{point:x}}}"


def _code(game: Game) -> str:
    """`js/` and the site's builder both have it."""
    if game not in _written:
        _written[game] = _write(game)
    return _written[game]


def _write(game: Game) -> str:
    """The runtime's files share one scope, so no bundler is needed."""
    sources = ((_RUNTIME / f"{name}.js").read_text(encoding="utf-8") for name in _RUNTIME_ORDER)
    runtime = _ONLY_FOR_CHECKING.sub("", "\n".join(sources))
    return "\n".join([runtime, *game_code(game)])


def _exports(game: Game) -> dict[str, str]:
    """The code for each, by name. The game's own names win."""
    exports = {name: name for name in (*_CLASSES, *_VALUES)}
    exports |= {name: f"LOCALE.{name}.bind(LOCALE)" for name in ("noun", "show")}
    for shape in content_shapes(game):
        exports[shape.title] = f"{kind_variable(shape.title)}.made_by"
        if shape.plural:
            exports[constant_name(shape.plural)] = catalogue_variable(shape.plural)
    return exports


def _package(game: Game) -> dict[str, object]:
    settings = game.settings
    name = re.sub(r"[^a-z0-9]+", "-", snake_case(settings.id)).strip("-")
    return {
        "name": name or "game",
        "version": _version(settings.version or "0"),
        "description": settings.name,
        "type": "module",
        "types": "./index.d.ts",
        "exports": {".": "./index.js", "./script.js": "./script.js"},
        "sideEffects": ["./script.js"],
    }


def _version(typed: str) -> str:
    """npm takes only three numbers, and then words after a dash or a plus sign."""
    parts = re.fullmatch(r"(?s)(?:v?(\d+(?:\.\d+){0,2})(?=$|[-+. ]))?(.*)", typed.strip(), re.ASCII)
    assert parts
    numbers = [*(parts[1] or "0").split("."), "0", "0"][:3]
    early, _, build = parts[2].partition("+") if parts[2].startswith("-") else ("", "", parts[2])
    version = ".".join(str(int(number)) for number in numbers)
    for sign, text in (("-", early), ("+", build)):
        if words := re.findall(r"[A-Za-z0-9]+", text):
            version += sign + ".".join(str(int(one)) if one.isdigit() else one for one in words)
    return version
