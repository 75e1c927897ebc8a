"""`checks.py`: a game's checks, for an app to run on what it has built."""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from rulewright.emit.outputs.python.kinds import exports
from rulewright.emit.outputs.python.layout import (
    Fragment,
    Group,
    data_code,
    docstring,
    lay_out,
    unnamed_group,
)
from rulewright.emit.outputs.python.modules import block, module_text
from rulewright.emit.outputs.python.writers import (
    BesideOddsNames,
    PackageNames,
    formula_function,
    parameters,
    within_budget,
    writer_for,
)
from rulewright.emit.outputs.shipped import allowed_warnings, listing_parts, shipped_checks
from rulewright.language.rule_functions import definition
from rulewright.language.typing.gaps import gap
from rulewright.language.typing.relations import INT, STR
from rulewright.language.values.names import Names
from rulewright.language.values.python_text import quoted
from rulewright.language.values.writer import ValueWriter
from rulewright.model.declared import Check, CheckStep
from rulewright.model.game import Game
from rulewright.model.holders import Holders, holder_titles
from rulewright.model.names import identifier, variable_name
from rulewright.model.program import Call, Items, Let, Node
from rulewright.regex import regex

_WORDS = regex(r"\S+\s*|\s+")
_MESSAGE_WIDTH = 78


def checks_module(game: Game) -> str:
    names = BesideOddsNames(["judge", "judge_game", "entry", "found", "problem"], game)
    by_kind: dict[str, list[Fragment]] = defaultdict(list)
    whole_game, blocks = [], []
    for check in shipped_checks(game):
        source = check.source
        function = names.new_global(identifier(source.id))
        about = docstring(f"Requires `{source.require.strip()}`.", 4)
        blocks.append(block(_check(names, check, function), about))
        if source.each:
            by_kind[source.each].append(_spec(names, check, function))
        else:
            whole_game.append(f"*{function}()" if _loops(check) else f"{function}()")
    listings: dict[str, list[Fragment]] = defaultdict(list)
    for title in game.listings:
        for name, formula in listing_parts(game, title):
            function = names.new_global(f"_{variable_name(title)}_part_{len(listings[title]) + 1}")
            blocks.append(block(formula_function(names, function, formula, names.helper("object"))))
            listings[title].append(unnamed_group("(", [quoted(name), function]))
    judge = names.new_global("_JUDGE")
    tables = [names.imported("._schemas", name) for name in ("SCHEMAS", "PATTERNS")]
    given = [
        *tables,
        _by_title(by_kind),
        _by_title(listings),
        _allowed(game),
        _holding(game, by_kind),
    ]
    blocks.append(lay_out(unnamed_group(f"{judge} = {names.helper('Judge')}(", given)))
    about = f"The checks of {game.settings.name}. `judge(entry)` runs all that apply to an entry."
    blocks = [
        *_building(names, judge),
        _judge(names, judge),
        _judge_game(names, whole_game),
        *blocks,
    ]
    return module_text(about, names.imports, blocks)


def _loops(check: Check) -> bool:
    return any(step.is_loop for step in check.steps)


def _spec(names: Names, check: Check, function: str) -> Fragment:
    source = check.source
    options: dict[str, object] = {
        "is_warning": source.severity == "warning",
        "needs": tuple(map(holder_titles, check.around)),
        "within": source.within,
    }
    named = [(f"{name}=", data_code(value)) for name, value in options.items() if value]
    return Group(f"{names.helper('CheckSpec')}(", [("", quoted(source.id)), ("", function), *named])


def _holding(game: Game, checked: Collection[str]) -> Fragment:
    leading = Holders(game.shapes).leading_to(checked)
    return data_code(
        {title: {one.key: one.attribute for one in leading[title]} for title in leading}
    )


def _by_title(each: Mapping[str, list[Fragment]]) -> Fragment:
    lists = [
        (f"{quoted(title)}: ", unnamed_group("[", items, "]")) for title, items in each.items()
    ]
    return Group("{", lists, "}")


def _allowed(game: Game) -> Fragment:
    allowed = [
        (f"({quoted(title)}, {quoted(id_)}): ", data_code(codes))
        for (title, id_), codes in allowed_warnings(game).items()
    ]
    return Group("{", allowed, "}")


def _judge(names: Names, judge: str) -> str:
    problem, use = names.helper("Problem"), names.helper
    header = f"def judge(entry: {use('Entry')}) -> {use('tuple')}[{problem}, ...]:"
    about = docstring("What is wrong with an entry, such as an army list, or with its members.", 4)
    return block(definition(header, [f"return {judge}.verdict(entry).problems"]), about)


def _building(names: Names, judge: str) -> list[str]:
    """For an app that builds lists. A check with the name of one of these keeps that name."""
    use, kind = names.helper, names.new_global("_E")
    choice, work = (names.imported("._runtime.building", one) for one in ("Choice", "choices_for"))
    public = [names.new_global(name) for name in ("totals", "choices", "changed")]
    totals = (
        f"def {public[0]}(entry: {use('Entry')}) -> {use('dict')}[{use('str')}, {use('object')}]:"
    )
    given = f"entry: {kind}, *path: {use('str')} | {use('int')}"
    choices = f"def {public[1]}({given}) -> {use('tuple')}[{choice}[{kind}], ...]:"
    changed = f"def {public[2]}({given}, to: {use('object')}) -> {kind}:"
    editor = f"{names.imported('._runtime.changes', 'Editor')}({judge}.schemas)"
    return [
        exports(["judge", "judge_game", *public, choice, use("Problem")]),
        block(
            definition(totals, [f"return {use('dict')}({judge}.verdict(entry).totals)"]),
            docstring("A list's totals by name, without any that cannot be worked out yet.", 4),
        ),
        f'{kind} = {use("TypeVar")}("{kind}", bound={use("Entry")})',
        block(
            definition(choices, [f"return {work}({judge}, entry, path)"]),
            docstring('Each change that could be made to a list, or at a path: `"squads", 0`.', 4),
        ),
        block(
            definition(changed, [f"new: {kind} = {editor}.changed(entry, path, to)", "return new"]),
            docstring("A copy of a list with another value at a path.", 4),
        ),
    ]


def _judge_game(names: Names, calls: list[str]) -> str:
    problem, use = names.helper("Problem"), names.helper
    body = [
        f"found = [{', '.join(calls)}]",
        f"return {use('tuple')}(problem for problem in found if problem)",
    ]
    header = f"def judge_game() -> {use('tuple')}[{problem}, ...]:"
    about = docstring("What the checks of the game as a whole find.", 4)
    return block(definition(header, body if calls else ["return ()"]), about)


def _check(names: PackageNames, check: Check, function: str) -> list[str]:
    """It gives a problem or None. With a `for`, it gives each problem in turn."""
    writer, problem = writer_for(names, *check.formulas), names.helper("Problem")
    declared = parameters(writer, [*filter(None, [check.subject]), *check.around])
    body = within_budget(writer, _body(writer, check, check.steps))
    gives = f"{problem} | None"
    if _loops(check):
        gives = f"{names.helper('list')}[{problem}]"
        body = [f"found: {gives} = []", *body, "return found"]
    return definition(f"def {function}({declared}) -> {gives}:", body)


def _body(writer: ValueWriter, check: Check, steps: Sequence[CheckStep]) -> list[str]:
    writer.taken.add("found")
    lines: list[str] = []
    writer.lines = lines
    rest = Items(INT, tuple(formula.body for formula in check.formulas))
    for position, step in enumerate(steps, 1):
        if step.is_loop:
            items = writer.value(step.formula.body)
            header = f"for {writer.bind(step.variable, rest)} in {items}:"
            return [*lines, *definition(header, _body(writer, check, steps[position:]))]
        writer.assign(Let(INT, step.variable, step.formula.body, rest))
    test = writer.test(check.require.body).text
    lines += definition(f"if {test}:", ["continue" if _loops(check) else "return None"])
    given = [quoted(check.source.id), _message(writer, check)]
    given += [] if check.source.severity == "error" else [quoted(check.source.severity)]
    if distance := gap(check.require.body):
        with writer.nested():
            given.append(f"gap={writer.value(distance)}")
    problem = f"{writer.names.helper('Problem')}({', '.join(given)})"
    return [*lines, f"found.append({problem})" if _loops(check) else f"return {problem}"]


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
    if writer.names.translations.language:
        code = f"{writer.names.helper('translated')}({code})"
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
