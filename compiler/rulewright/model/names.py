"""How typed names become ids, identifiers and labels."""

import keyword
import re
import sys
import unicodedata
from functools import lru_cache

from rulewright.regex import regex
from rulewright.runtime.names import label as label
from rulewright.runtime.names import snake_case as snake_case

_DEVICE = regex(r"con|prn|aux|nul|(com|lpt)[0-9¹²³]", re.IGNORECASE)
# Includes modules that only some versions of Python have, so every version picks the same name.
_OTHER_MODULES = frozenset(
    """
    icepool rulewright test sitecustomize usercustomize
    aifc asynchat asyncore audioop cgi cgitb chunk crypt distutils imghdr imp lib2to3 mailcap msilib
    nis nntplib ossaudiodev pipes smtpd sndhdr spwd sre_compile sre_constants sre_parse sunau
    telnetlib uu xdrlib annotationlib compression profiling
    """.split()  # noqa: SIM905
)


@lru_cache(maxsize=4096)
def identifier(name: str) -> str:
    """`class` is `class_`, `2nd_wind` is `n2nd_wind` and `hit points` is `hit_points`."""
    letters = unicodedata.normalize("NFKC", name)
    word = "".join(letter if f"_{letter}".isidentifier() else "_" for letter in letters)
    if not word.isidentifier() or word.startswith("_"):
        word = f"n{word}"
    return f"{word}_" if keyword.iskeyword(word) else word


def class_name(name: str) -> str:
    words = re.split(r"[\W_]+", name)
    joined = identifier("".join(word[:1].upper() + word[1:] for word in words))
    return joined[0].upper() + joined[1:]


def variable_name(title: str) -> str:
    """`ArmyList` is `army_list`."""
    return identifier(re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", title).lower())


def constant_name(plural: str) -> str:
    """The name of a catalogue in a generated package."""
    return identifier(plural.upper())


def file_stem(id_: str) -> str:
    """The name of a file or folder for an id. Windows keeps a few, such as `aux`, for devices."""
    return f"{id_}_" if _DEVICE.fullmatch(id_) else id_


def package_name(game_id: str) -> str:
    """The name of a game's package, which must differ from any that Python or its odds need."""
    name = identifier(game_id)
    is_taken = name in sys.stdlib_module_names or name in _OTHER_MODULES or _DEVICE.fullmatch(name)
    return f"{name}_game" if is_taken else name


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"
