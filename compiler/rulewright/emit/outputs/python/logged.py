"""`logged.py`: the rules once more, written to keep a log and to take real dice."""

from collections.abc import Iterable

from rulewright.emit.outputs.python.behaviour import RulesNames, rule_blocks
from rulewright.emit.outputs.python.kinds import exports
from rulewright.emit.outputs.python.layout import docstring
from rulewright.emit.outputs.python.modules import module_text
from rulewright.emit.outputs.python.writers import PackageWriter
from rulewright.language.values.log_writer import LogWriter
from rulewright.model.game import Game

_FOR_APPS = {
    "log": ["Log"],
    "log_lines": ["LoggedEffect", "LoggedRoll", "RuleStep"],
    "real_dice": ["RealDice"],
    "wanted": ["Wanted", "WrongAnswer"],
}


class _LoggedNames(RulesNames):
    """The records that rules give are those of `rules.py`, so that results compare equal."""

    def record(self, title: str, in_scope: Iterable[str] = ()) -> str:
        if title in self._program.results:
            return f"{self.helper('rules')}.{title}"
        return super().record(title, in_scope)


class _PackageLogWriter(LogWriter, PackageWriter):
    pass


def logged_module(game: Game) -> str:
    names = _LoggedNames(game)
    # These are imported first, so they keep their names even if the game has a kind called Log.
    classes = [
        names.imported(f"._runtime.{home}", name)
        for home, listed in _FOR_APPS.items()
        for name in listed
    ]
    rules = (*game.program.rules, *game.program.rule_fields.values())
    texts = {rule: docstring(f"As `rules.{rule.name}`, with a log.", 4) for rule in rules}
    blocks = [
        exports([*classes, *(rule.name for rule in rules)]),
        *rule_blocks(game, lambda: _PackageLogWriter(names), texts),
        *names.alias_blocks(),
    ]
    about = (
        f"The rules of {game.settings.name}, each of which takes a Log of its dice and effects. "
        "RealDice runs one with real dice and cards."
    )
    return module_text(about, names.imports, blocks)
