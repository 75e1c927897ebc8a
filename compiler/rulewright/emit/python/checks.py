"""`checks.py`: a game's checks, for an app to run on what it has built."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from rulewright.emit.python.layout import docstring
from rulewright.emit.python.modules import block, module_text
from rulewright.language.definitions import definition
from rulewright.language.naming import Names
from rulewright.language.python_text import quoted
from rulewright.language.relations import INT, STR
from rulewright.language.value_code import ValueWriter
from rulewright.model.game import Game
from rulewright.model.names import identifier
from rulewright.model.program import Call, Check, Node

_WORDS = re.compile(r"\S+\s*|\s+")
_MESSAGE_WIDTH = 78


def checks_module(game: Game) -> str:
    names = Names(["judge", "judge_game", "entry", "found", "problem"], game.program)
    shipped = [check for check in game.program.checks if check.ships]
    functions = {check: names.new_global(identifier(check.source.id)) for check in shipped}
    calls: dict[str | None, list[str]] = defaultdict(list)
    blocks = []
    for check, function in functions.items():
        calls[check.source.each].append(f"{function}({'entry' if check.subject else ''})")
        about = docstring(f"Requires `{check.source.require.strip()}`.", 4)
        blocks.append(block(_check(ValueWriter(names), check, function), about))
    whole_game = calls.pop(None, [])
    about = f"The checks of {game.settings.name}. `judge(entry)` runs all that apply to an entry."
    blocks = [_judge(names, calls), _judge_game(names, whole_game), *blocks]
    return module_text(about, names.imports, blocks)


def _judge(names: Names, calls: dict[str | None, list[str]]) -> str:
    problem, use = names.helper("Problem"), names.helper
    body = [f"found: {use('list')}[{problem} | None] = []"]
    for title, each in calls.items():
        test = f"if {use('isinstance')}(entry, {names.record(title or '')}):"
        body += definition(test, [f"found += [{', '.join(each)}]"])
    body.append(f"return {use('tuple')}(problem for problem in found if problem)")
    header = f"def judge(entry: {use('Entry')}) -> {use('tuple')}[{problem}, ...]:"
    about = docstring("What is wrong with an entry, such as an army list or a character.", 4)
    return block(definition(header, body if calls else ["return ()"]), about)


def _judge_game(names: Names, calls: list[str]) -> str:
    problem, use = names.helper("Problem"), names.helper
    body = [
        f"found = [{', '.join(calls)}]",
        f"return {use('tuple')}(problem for problem in found if problem)",
    ]
    header = f"def judge_game() -> {use('tuple')}[{problem}, ...]:"
    about = docstring("What the checks of the game as a whole find.", 4)
    return block(definition(header, body if calls else ["return ()"]), about)


def _check(writer: ValueWriter, check: Check, function: str) -> list[str]:
    source, subject, problem = check.source, check.subject, writer.names.helper("Problem")
    declared = f"{writer.name(subject)}: {writer.annotation(subject.type)}" if subject else ""
    test = writer.test(check.require.body).text
    given = [quoted(source.id), _message(writer, check)]
    given += [] if source.severity == "error" else [quoted(source.severity)]
    body = [*definition(f"if {test}:", ["return None"]), *writer.lines]
    body.append(f"return {problem}({', '.join(given)})")
    return definition(f"def {function}({declared}) -> {problem} | None:", body)


def _message(writer: ValueWriter, check: Check) -> str:
    """Adjacent literals, each short enough for a line."""
    lines: list[list[str | _Slot]] = [[]]
    for piece in check.message:
        words = _WORDS.findall(piece) if isinstance(piece, str) else [_slot(writer, piece[1].body)]
        for word in words:
            if lines[-1] and len(_literal([*lines[-1], word])) > _MESSAGE_WIDTH:
                lines.append([])
            lines[-1].append(word)
    return " ".join(map(_literal, lines))


class _Slot(NamedTuple):
    code: str


def _slot(writer: ValueWriter, piece: Node) -> _Slot:
    prints_itself = piece.type in (INT, STR)
    code = writer.value(piece if prints_itself else Call(STR, "show", (piece,)))
    if re.fullmatch(r"[\w.()]{1,50}", code):
        return _Slot(code)
    name = writer.fresh("detail")
    writer.lines.append(f"{name} = {code}")
    return _Slot(name)


def _literal(words: Sequence[str | _Slot]) -> str:
    if all(isinstance(word, str) for word in words):
        return quoted("".join(map(str, words)))
    escaped = (
        word.replace("{", "{{").replace("}", "}}") if isinstance(word, str) else f"{{{word.code}}}"
        for word in words
    )
    return f"f{quoted(''.join(escaped))}"
