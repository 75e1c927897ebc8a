"""Typed entries back to YAML that a person would have written."""

from collections.abc import Iterable
from typing import Any

import yaml
from yaml.representer import SafeRepresenter
from yaml.resolver import Resolver

from rulewright.kinds.typed import TypedRecord
from rulewright.kinds.validation import plain
from rulewright.model.core_kinds import ROW
from rulewright.regex import regex
from rulewright.runtime.entries import Number
from rulewright.runtime.short_forms import SHORT_SLOT

SCHEMA_LINE = "# yaml-language-server: $schema="
_FILLED_LINE = regex(r"(?m)^(?=.)")
_BEFORE_KEY = regex(r"(?m)^(?=[^\s:-]|-\S)")


class _TableRow(dict[str, object]):
    """A table's row, which is written with one key to a line."""


class _NoAliases:
    def ignore_aliases(self, data: object) -> bool:
        return True


class _Dumper(_NoAliases, yaml.CSafeDumper):
    """Quick, but writes an emoji as a code."""


class _SlowDumper(_NoAliases, yaml.SafeDumper):
    """Writes an emoji as it is."""


def _text(dumper: SafeRepresenter, text: str) -> yaml.Node:
    style = "|" if "\n" in text else ">" if len(text) > 80 else None
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)


def _number(dumper: SafeRepresenter, number: Number) -> yaml.Node:
    tag = Resolver().resolve(yaml.ScalarNode, number.typed, (True, False))
    return dumper.represent_scalar(tag, number.typed)


def _row(dumper: SafeRepresenter, row: _TableRow) -> yaml.Node:
    return dumper.represent_mapping("tag:yaml.org,2002:map", row, flow_style=False)


for _class in (_Dumper, _SlowDumper):
    _class.add_representer(_TableRow, _row)
    _class.add_representer(str, _text)
    _class.add_representer(Number, _number)


def _dump(data: dict[str, Any]) -> str:
    """One key a line; a list or a set of keys with only plain values goes on its key's line."""

    def dump(dumper: Any) -> str:
        # A last key that holds a list keeps the others from being put on one line.
        return yaml.dump(
            {**data, " ": []},
            Dumper=dumper,
            sort_keys=False,
            allow_unicode=True,
            default_flow_style=None,
            width=90,
        ).removesuffix("' ': []\n")

    text = dump(_Dumper)
    return dump(_SlowDumper) if "\\U" in text else text


def keys_of(record: TypedRecord) -> dict[str, str]:
    """The YAML of each key of an entry, with its value."""
    typed = [key for key in record.node if key in record.values]
    keys = sorted(typed, key=lambda key: {"name": 0, "id": 1, "text": 3}.get(key, 2))
    # One dump for the whole entry is several times quicker than one for each key.
    text = _dump({str(key): _value(record.values[key]) for key in keys})
    return dict(zip(map(str, keys), _BEFORE_KEY.split(text)[1:], strict=True))


def indented(lines: str, column: int) -> str:
    return _FILLED_LINE.sub(" " * column, lines)


def item(keys: dict[str, str], column: int = 2) -> str:
    """An entry in a list, with its dash in that column."""
    return f"{' ' * column}- {indented(''.join(keys.values()), column + 2).lstrip(' ')}"


def list_key(plural: str) -> str:
    return _dump({plural: None}).replace(" null", "")


def content_file(plural: str, entries: Iterable[dict[str, str]], schema_path: str) -> str:
    return f"{SCHEMA_LINE}{schema_path}\n{list_key(plural)}" + "\n".join(map(item, entries))


def schema_file(head: dict[str, str], fields: dict[str, object]) -> str:
    note = "# Drafted from a spreadsheet. Check each type, and add `required` if you like.\n"
    return note + _dump({**head, "properties": fields})


def _value(value: object) -> object:
    if isinstance(value, TypedRecord):
        typed = {key: _value(inner) for key, inner in value.values.items() if key in value.node}
        short = value.shape.short
        if short and typed.keys() == set(SHORT_SLOT.findall(short)):
            return SHORT_SLOT.sub(lambda slot: str(typed[slot[1]]), short)
        keys = {str(key): inner for key, inner in typed.items()}
        return _TableRow(keys) if value.shape.core is ROW else keys
    if isinstance(value, list):
        return list(map(_value, value))
    return value if isinstance(value, Number) else plain(value)
