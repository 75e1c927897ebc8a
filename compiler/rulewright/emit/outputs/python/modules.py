"""Puts translated definitions together as the text of a module."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from rulewright.emit.outputs.python.layout import (
    WIDTH,
    docstring,
    lay_out,
    lay_out_statement,
    unnamed_group,
)

_PHRASING = """\
# Expressions are phrased as in the game's YAML, even where there is a shorter way.
# ruff: noqa: C414, C415, FURB136, FURB192, PERF102, PIE808, PLR0124, PLR0133, PLR1716
# ruff: noqa: RUF007, RUF015, RUF034, RUF100, SIM118, SIM201, SIM202, SIM208, SIM210
# ruff: noqa: SIM211, SIM220, SIM221, SIM222, SIM223, PLE0643, B023
# mypy: disable-error-code="comparison-overlap"\
"""


def imported_names(imports: Mapping[tuple[str, str], str]) -> str:
    """Import statements, from what each module's names are called here, in isort's order."""
    by_module: dict[str, dict[str, str]] = defaultdict(dict)
    for (module, name), alias in imports.items():
        if module != "builtins" or alias != name:
            by_module[module][name] = alias
    standard: list[str] = []
    own: list[str] = []
    for module in sorted(by_module):
        (own if module.startswith(".") else standard).extend(_imports(module, by_module[module]))
    return "\n\n".join("\n".join(group) for group in (standard, own) if group)


def _imports(module: str, aliases: Mapping[str, str]) -> Iterator[str]:
    ordered = sorted(aliases, key=_import_order)
    plain = [name for name in ordered if aliases[name] == name]
    for name in ordered:
        if name in plain[1:]:
            continue
        names = plain if name in plain else [f"{name} as {aliases[name]}"]
        line = f"from {module} import {', '.join(names)}"
        bracketed = unnamed_group(f"from {module} import (", names)
        yield line if len(line) <= WIDTH else lay_out(bracketed)


def export_order(name: str) -> tuple[int, str]:
    """Constants, classes and then functions, with numbers in order of size."""
    kind = 0 if name.isupper() and len(name) > 1 else 1 if name[0].isupper() else 2
    return kind, re.sub(r"\d+", lambda digits: digits[0].zfill(30), name)


def _import_order(name: str) -> tuple[int, str, str]:
    kind, spelling = export_order(name)
    return kind, spelling.lower(), name


def module_text(about: str, imports: Mapping[tuple[str, str], str], blocks: Sequence[str]) -> str:
    head = "\n\n".join(filter(None, [docstring(about), _PHRASING, imported_names(imports)]))
    if not blocks:
        return f"{docstring(about)}\n"
    gap = "\n\n\n" if blocks[0].startswith(("def ", "@")) else "\n\n"
    return head + gap + "\n\n\n".join(blocks) + "\n"


def block(lines: Iterable[str], documentation: str = "") -> str:
    """A definition, with `documentation` under its first `def` or `class`."""
    laid_out: list[str] = []
    for line in lines:
        if line.strip() or (laid_out and _wants_gap_after(laid_out[-1])):
            laid_out += lay_out_statement(line).split("\n")
        elif not line and laid_out and laid_out[-1] == "" and laid_out[-2][:1].strip():
            laid_out.append("")
        if documentation and line.startswith(("def ", "class ")):
            laid_out += [documentation, ""] if line.startswith("class ") else [documentation]
            documentation = ""
    return "\n".join(laid_out)


def _wants_gap_after(line: str) -> bool:
    return bool(line) and not line.endswith(":")
