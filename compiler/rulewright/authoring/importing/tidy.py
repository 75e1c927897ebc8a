"""Typed entries back to YAML that a person would have written."""

from collections.abc import Iterator
from typing import Any

import yaml

from rulewright.kinds.typed import Reference, TypedRecord
from rulewright.kinds.validation import plain
from rulewright.model.types import SHORT_SLOT
from rulewright.runtime.entries import Number


class _Dumper(yaml.CSafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


def _text(dumper: _Dumper, text: str) -> yaml.Node:
    style = "|" if "\n" in text else ">" if len(text) > 80 else None
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)


def _number(dumper: _Dumper, number: Number) -> yaml.Node:
    tag = dumper.resolve(yaml.ScalarNode, number.typed, (True, False))
    return dumper.represent_scalar(tag, number.typed)


_Dumper.add_representer(str, _text)
_Dumper.add_representer(Number, _number)


def _dump(data: dict[str, Any]) -> str:
    """One key a line; a list or a set of keys with only plain values goes on its key's line."""
    nested = {**data, "": []}
    text = yaml.dump(
        nested,
        Dumper=_Dumper,
        sort_keys=False,
        allow_unicode=True,
        default_flow_style=None,
        width=90,
    )
    return text.removesuffix("'': []\n")


def content_file(plural: str, records: list[TypedRecord], schema_path: str) -> str:
    def item(record: TypedRecord) -> str:
        typed = [key for key in record.node if key in record.values]
        keys = sorted(typed, key=lambda key: {"name": 0, "id": 1, "text": 3}.get(key, 2))
        lines = _dump({str(key): _value(record.values[key]) for key in keys}).split("\n")
        return "  - " + "\n".join([lines[0], *(line and f"    {line}" for line in lines[1:])])

    head = f"# yaml-language-server: $schema={schema_path}\n"
    return head + _dump({plural: None}).replace(" null", "") + "\n".join(map(item, records))


def schema_file(head: dict[str, str], fields: dict[str, dict[str, str]]) -> str:
    note = "# Drafted from a spreadsheet. Check each type, and add `required` if you like.\n"
    return note + _dump({**head, "properties": fields})


def _value(value: object) -> object:
    if isinstance(value, TypedRecord):
        typed = {key: _value(inner) for key, inner in value.values.items() if key in value.node}
        short = value.shape.short
        if short and typed.keys() == set(SHORT_SLOT.findall(short)):
            return SHORT_SLOT.sub(lambda slot: str(typed[slot[1]]), short)
        return {str(key): inner for key, inner in typed.items()}
    if isinstance(value, list):
        return list(map(_value, value))
    return value if isinstance(value, Number) else plain(value)


def references(value: object) -> Iterator[Reference]:
    if isinstance(value, Reference):
        yield value
    elif isinstance(value, TypedRecord | list):
        for inner in value if isinstance(value, list) else value.values.values():
            yield from references(inner)
