"""Runs translated code inside the compiler."""

import importlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, partial
from typing import Any, Literal, TypeAlias

from rulewright.language.rule_functions import (
    definition,
    odds_function,
    record_class,
    value_function,
)
from rulewright.language.running.guards import GuardedLogWriter, GuardedWriter, Guards
from rulewright.language.typing.world import World
from rulewright.language.values.names import Names
from rulewright.language.values.python_text import parameter
from rulewright.model.names import constant_name
from rulewright.model.program import Node, Rule, RuleIndex, Variable
from rulewright.runtime.effects import effect_table

Module: TypeAlias = Literal[".rules", ".logged", ".odds"]
"""The module of a package whose sort of code is wanted."""

RULE_FILE = "rule:"
"""Starts the file name of a rule's code, which is how a fault is traced to its rule."""


class _LiveNames(Names):
    """Each function has a module to itself, and imports the others straight into it."""

    def __init__(self, public: Iterable[str], world: World) -> None:
        super().__init__(public)
        self._world = world
        self.translations = world.vocabulary.translations

    def record(self, title: str, in_scope: Iterable[str] = ()) -> str:
        return self.from_rules(title) if title in self._world.results else super().record(title)

    def from_rules(self, name: str, in_scope: Iterable[str] = ()) -> str:
        return self.imported(".rules", name)

    def odds_of(self, rule: Rule | RuleIndex) -> str:
        return self.imported(".odds", rule.name)


class _Functions(Mapping[str, Any]):
    """The dict for an index. An effect is only compiled once it comes into play."""

    def __init__(self, index: RuleIndex, compiled: Callable[[Rule], Any]) -> None:
        self._rules = index.rules
        self._compiled = cache(compiled)

    def __getitem__(self, key: str) -> Any:
        return self._compiled(self._rules[key])

    def __contains__(self, key: object) -> bool:
        return key in self._rules

    def get(self, key: str, default: Any = None) -> Any:
        return self[key] if key in self._rules else default

    def __iter__(self) -> Iterator[str]:
        return iter(self._rules)

    def __len__(self) -> int:
        return len(self._rules)


class CodeLoader:
    """Runs translated code, and answers its imports from the loaded game and not a package."""

    def __init__(self, world: World, rule_named: Callable[[str], Rule]) -> None:
        self._world = world
        self._rule_named = rule_named
        self._guards = Guards(world)
        self._found: dict[tuple[str, str], Any] = {}

    def function(self, variables: Sequence[Variable], body: Node, module: Module) -> Any:
        """It takes a Log if it is logged, and then the value of each variable."""
        writer = self._writer(["formula"], module)
        parameters = [writer.log_parameter()] if isinstance(writer, GuardedLogWriter) else []
        parameters += map(writer.name, variables)
        if module == ".odds":
            from rulewright.language.odds.planning import plan

            writer.returning(plan(body), writer.odds_text)
        else:
            writer.returning(body)
        lines = definition(f"def formula({', '.join(parameters)}):", writer.lines)
        return self._run(lines, writer.names, "expression")["formula"]

    def _writer(self, public: Iterable[str], module: str = ".rules") -> GuardedWriter:
        writer = GuardedLogWriter if module == ".logged" else GuardedWriter
        return writer(_LiveNames(public, self._world), self._world)

    def _run(self, lines: Sequence[str], names: Names, file: str) -> dict[str, Any]:
        namespace = {alias: self._import(*key) for key, alias in names.imports.items()}
        namespace["__name__"] = __name__
        exec(compile("\n".join(lines), file, "exec"), namespace)
        return namespace

    def _import(self, module: str, name: str) -> Any:
        if (module, name) not in self._found:
            self._found[module, name] = self._find(module, name)
        return self._found[module, name]

    def _find(self, module: str, name: str) -> Any:
        world = self._world
        match module:
            case "guards":
                return getattr(self._guards, name)
            case "._locale":
                return getattr(world.vocabulary.locale, name)
            case ".kinds":
                return world.vocabulary.classes[name]
            case ".content":
                kinds = world.kinds.values()
                return world.entries(
                    next(k for k in kinds if constant_name(k.plural or "") == name)
                )
            case ".rules" if name in world.results:
                writer = self._writer([name, *world.results[name].by_attribute])
                lines = record_class(writer, world.results[name])
                return self._run(lines, writer.names, name)[name]
            case ".rules" | ".logged" | ".odds" if name in world.indexes:
                index = world.indexes[name]
                functions = _Functions(index, partial(self._rule, module=module))
                if index.holds_effects and module != ".odds":
                    return effect_table(functions, self._writer([], module).first_input_at)
                return functions
            case ".rules" | ".logged" | ".odds":
                return self._rule(self._rule_named(name), module)
        return getattr(importlib.import_module(module.replace("._", "rulewright.")), name)

    def _rule(self, rule: Rule, module: str) -> Any:
        inputs = (parameter(rule, input_) for input_ in rule.inputs)
        writer, as_odds = self._writer([rule.name, *inputs], module), module == ".odds"
        lines = odds_function(writer, rule) if as_odds else value_function(writer, rule)
        id_ = rule.source.id
        where = f"{id_} ({rule.description})" if rule.is_indexed else f'the rule "{id_}"'
        namespace = self._run(lines, writer.names, RULE_FILE + where)
        return namespace[f"_{rule.name}" if as_odds else rule.name]
