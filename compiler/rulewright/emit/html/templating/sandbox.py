"""Jinja for untrusted templates: they get plain data, the game's own files and limited time."""

import time
from collections.abc import Callable, Iterable, Iterator, Mapping, MutableMapping
from functools import partial, wraps
from typing import Any

from jinja2 import BaseLoader, Environment, StrictUndefined, TemplateNotFound, nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.filters import make_attrgetter
from jinja2.runtime import Context, markup_join, str_join
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup

from rulewright import library, limits
from rulewright.diagnostics import SourceFile, did_you_mean
from rulewright.emit.html.templating import prose_edits, result_sizes
from rulewright.emit.html.templating.compiled_templates import COMPILED, STANDARD_PREFIX
from rulewright.emit.html.templating.marked_words import with_own_words_in_attributes
from rulewright.emit.html.templating.views import ProseView, View, has_original
from rulewright.emit.present.parts import Parts, Shown
from rulewright.model.folder import GameFolder
from rulewright.runtime.translated import on_both_sides

_PLAIN_FIELDS = {sort: frozenset(sort.__dataclass_fields__) for sort in (Parts, Shown)}
_TIMED = "each turn"
"""A made-up filter that marks the items of a `for` loop. No template can spell its name."""


class OverLimitError(Exception):
    pass


class Loader(BaseLoader):
    """A game's `templates/`, then the standard ones. `std:` goes straight to those."""

    def __init__(self, folder: GameFolder) -> None:
        self.folder = folder
        self.own: dict[str, SourceFile] = {}
        """The game's templates that were read, by the file name that Jinja knows them by."""

    def has(self, name: str) -> bool:
        return self.folder.has(f"templates/{name}") or (library.TEMPLATES / name).is_file()

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, None]:
        name = template.removeprefix(STANDARD_PREFIX)
        if name.startswith("/") or ".." in name or ":" in name or "\\" in name:
            raise TemplateNotFound(template)
        if name == template and self.folder.has(own := f"templates/{name}"):
            self.own[own] = file = self.folder.read(own)
            return self._for_language(file.text), own, None
        if not name.endswith(".html") or not (path := library.TEMPLATES / name).is_file():
            raise TemplateNotFound(template)
        return self._for_language(path.read_text("utf-8")), STANDARD_PREFIX + name, None

    def _for_language(self, source: str) -> str:
        return with_own_words_in_attributes(source) if self.folder.language else source


class _LimitingGenerator(CodeGenerator):
    """Puts a check in each place where a template can repeat or grow without making a call."""

    def visit_For(self, node: nodes.For, frame: Frame) -> None:
        node.iter = nodes.Filter(node.iter, _TIMED, [], [], None, None, lineno=node.lineno)
        super().visit_For(node, frame)

    def visit_Filter(self, node: nodes.Filter, frame: Frame) -> None:
        if node.name == _TIMED and node.node:
            self.write("environment.timed(")
            self.visit(node.node, frame)
            self.write(")")
        else:
            super().visit_Filter(node, frame)

    def visit_Concat(self, node: nodes.Concat, frame: Frame) -> None:
        self.write("environment.concatenated(context.eval_ctx.autoescape, ")
        for operand in node.nodes:
            self.visit(operand, frame)
            self.write(", ")
        self.write(")")


class Sandbox(ImmutableSandboxedEnvironment):
    code_generator_class = _LimitingGenerator
    intercepted_binops = frozenset({"*", "**", "+", "%"})

    def __init__(self, loader: Loader, finalize: Callable[[Any], Any] | None = None) -> None:
        super().__init__(
            loader=loader,
            autoescape=True,
            undefined=StrictUndefined,
            finalize=finalize,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            optimized=False,
            bytecode_cache=COMPILED,
        )
        self._deadline = self._earliest = float("inf")
        # A build must give the same pages every time.
        del self.globals["lipsum"], self.filters["random"]
        self.filters["join"] = self._joining_prose(self.filters["join"])
        for name in prose_edits.FILTERS | result_sizes.FILTERS.keys():
            self.filters[name] = _guarded(name, self.filters[name])
        self.concat = self.joined  # type: ignore[method-assign]

    def start_clock(self) -> None:
        self._deadline = time.thread_time() + limits.TEMPLATE_SECONDS
        self._earliest = time.monotonic() + limits.TEMPLATE_SECONDS

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        # Jinja's own ChainMap is copied, slowly, for every block that is rendered.
        return {**self.globals, **(d or {})}

    def getattr(self, obj: Any, attribute: str) -> Any:
        if type(obj) is View:
            return self._field(obj, attribute)
        # Most look-ups are of these, and the general check costs more than all the rest.
        if attribute in _PLAIN_FIELDS.get(type(obj), ()):
            return getattr(obj, attribute)
        if type(obj) is dict and attribute in obj:
            return obj[attribute]
        return super().getattr(obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        if type(obj) is View or type(obj) in _PLAIN_FIELDS:
            return self.getattr(obj, argument if isinstance(argument, str) else repr(argument))
        return super().getitem(obj, argument)

    def call(__self, __context: Context, __obj: Any, *args: Any, **kwargs: Any) -> Any:
        __self._check_time()
        if type(__obj) is View and __obj is __context.get("entry"):
            # A template that is given `entry` keeps the function of that name.
            __obj = __self.globals["entry"]
        # Jinja hands out `format` wrapped in a safe version of itself.
        if isinstance(owner := getattr(_unwrapped(__obj), "__self__", None), str):
            return __self._call_method(owner, __obj.__name__, args, kwargs)
        return __self.bounded(super().call(__context, __obj, *args, **kwargs))

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        _refuse_over(result_sizes.of_operator(operator, left, right))
        if operator == "%" and isinstance(left, str):
            named = dict(right) if isinstance(right, Mapping) else {}
            values = () if named else right if isinstance(right, tuple) else (right,)
            if any(isinstance(one, ProseView) for one in (left, *values, *named.values())):
                return self.bounded(prose_edits.applied("format", _percent, left, *values, **named))
        is_text = isinstance(left, str) and isinstance(right, str)
        if operator == "+" and is_text and prose_edits.has_prose((left, right)):
            return self.bounded(prose_edits.joined((left, right)))
        work = partial(super().call_binop, context, operator)
        is_two_sided = operator == "%" and type(left) is str and has_original((right,))
        return self.bounded(on_both_sides(work, left, right) if is_two_sided else work(left, right))

    def concatenated(self, escapes: bool, *values: Any) -> Any:
        """The `~` operator."""
        if prose_edits.has_prose(values):
            return self.bounded(prose_edits.joined(values))
        if has_original(values) and not any(isinstance(one, Markup | View) for one in values):
            return self.bounded(on_both_sides(str_join, values))
        return self.bounded((markup_join if escapes else str_join)(values))

    def _call_method(self, text: str, name: str, args: Iterable[Any], named: dict[str, Any]) -> Any:
        def method(text: str, /, *args: Any, **named: Any) -> Any:
            return self.getattr(text, name)(*args, **named)

        # Jinja adds its own variables to a call inside a loop or a block.
        named = {key: one for key, one in named.items() if key not in ("_loop_vars", "_block_vars")}
        values = [text, *map(_as_list, args)]
        _refuse_growth(result_sizes.METHODS.get(name), values, named)
        return self.bounded(prose_edits.applied(name, method, *values, **named))

    def _joining_prose(self, join: Callable[..., Any]) -> Callable[..., Any]:
        """The `join` filter. Jinja's own would make a paragraph of each item of prose."""

        @wraps(join)
        def joining(context: Any, value: Any, d: Any = "", attribute: Any = None) -> Any:
            items = list(
                value if attribute is None else map(make_attrgetter(self, attribute), value)
            )
            pieces = [piece for item in items for piece in (d, item)][1:]
            if str(d).strip("\n") and prose_edits.has_prose(pieces):
                return prose_edits.joined(pieces)
            return join(context, items, d)

        return joining

    def bounded(self, value: Any) -> Any:
        if isinstance(value, str | list | tuple):
            _refuse_over(len(value))
        return value

    def joined(self, pieces: Iterable[str]) -> str:
        kept, length = [], 0
        for piece in pieces:
            kept.append(piece)
            if (length := length + len(piece)) > limits.TEMPLATE_CHARACTERS:
                _refuse_over(length)
        return "".join(kept)

    def _field(self, view: View, key: Any) -> Any:
        try:
            return view[key]
        except KeyError:
            shape = view._views.game.shape_of(view._value)
            advice = did_you_mean(str(key), shape.by_key)
            message = f'a {shape.name} has no field "{key}"'
            return self.undefined(f"{message}\n{advice or ''}", view, key)

    def timed(self, items: Iterable[Any]) -> Iterator[Any]:
        for item in () if items is None else items:
            self._check_time()
            yield item

    def _check_time(self) -> None:
        # The thread's own clock is slow to read, and cannot run ahead of the wall's.
        if time.monotonic() > self._earliest and time.thread_time() > self._deadline:
            raise OverLimitError(f"runs longer than the limit of {limits.TEMPLATE_SECONDS} seconds")


def _guarded(name: str, function: Callable[..., Any]) -> Callable[..., Any]:
    """A filter that refuses to make too much, and keeps prose as prose."""
    # Jinja gives some filters its context or environment before their value.
    skipped = int(hasattr(function, "jinja_pass_arg"))

    @wraps(function)
    def guarded(*args: Any, **named: Any) -> Any:
        operation, values = partial(function, *args[:skipped]), list(map(_as_list, args[skipped:]))
        _refuse_growth(result_sizes.FILTERS.get(name), values, named)
        if name in prose_edits.FILTERS:
            return prose_edits.applied(name, operation, *values, **named)
        return operation(*values, **named)

    return guarded


def _percent(text: str, /, *values: Any, **named: Any) -> str:
    return text % (named or values)


def _unwrapped(function: Any) -> Any:
    return function.__wrapped__ if "__wrapped__" in getattr(function, "__dict__", ()) else function


def _as_list(value: Any) -> Any:
    return list(value) if isinstance(value, Iterator) else value


def _refuse_growth(
    length: Callable[..., int] | None, values: list[Any], named: dict[str, Any]
) -> None:
    if length:
        _refuse_over(length(*values, **named))


def _refuse_over(size: float) -> None:
    if size > limits.TEMPLATE_CHARACTERS:
        most = limits.TEMPLATE_CHARACTERS
        raise OverLimitError(f"makes more than the limit of {most:,} characters")
