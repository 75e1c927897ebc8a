"""How to read a spreadsheet, as an entry of `sheets` or the options of `import` say."""

from collections.abc import Mapping
from dataclasses import field
from pathlib import Path

from rulewright.frozen import frozen


@frozen
class SheetOptions:
    file: Path
    shown: str
    """The file's path, for messages."""
    kind: str
    tab: str | None = None
    key: str | None = None
    """The header or letter of the column that gives ids."""
    columns: Mapping[str, str] = field(default_factory=dict)
    """The field for a header or a letter; an empty one leaves the column out."""
    header_row: int | None = None
    delimiter: str | None = None
    encoding: str | None = None
    is_linked: bool = False
    """Whether game.yaml says all this, and not the command line."""

    def typed(self, option: str, value: object) -> str:
        """How the author would set an option, for a hint."""
        if self.is_linked:
            return f'"{option}: {value}" in game.yaml'
        return f"--{option.replace('_', '-')} {_quoted(str(value))}"

    def typed_column(self, header: str, key: str) -> str:
        if self.is_linked:
            return self.typed("columns", f"{{{header}: {key}}}")
        return self.typed("column", f"{header}={key}")


def is_delimiter(text: str) -> bool:
    return len(text) == 1 and text not in '" \r\n'


def is_encoding(name: str) -> bool:
    try:
        "a".encode(name)
    except (LookupError, ValueError):
        return False
    return True


def _quoted(word: str) -> str:
    return f'"{word}"' if " " in word else word
