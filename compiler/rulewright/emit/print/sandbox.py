"""Jinja for templates that a stranger wrote: plain data, the game's own files, limited work."""

import re
import time
from collections.abc import Callable, Iterable, Iterator, MutableMapping, Sized
from functools import wraps
from math import prod
from types import CodeType
from typing import Any

from jinja2 import BaseLoader, BytecodeCache, Environment, StrictUndefined, TemplateNotFound, nodes
from jinja2.bccache import Bucket
from jinja2.compiler import CodeGenerator, Frame
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

from rulewright import library, limits
from rulewright.diagnostics import SourceFile, did_you_mean
from rulewright.emit.print.parts import Parts, Shown
from rulewright.emit.print.views import View
from rulewright.model.folder import GameFolder

STANDARD_PREFIX = "std:"

# These can turn small arguments into a huge result in one step.
_GROWING = frozenset(
    "batch center expandtabs indent join ljust replace rjust slice wordwrap zfill".split()  # noqa: SIM905
)
_PLAIN_FIELDS = {sort: frozenset(sort.__dataclass_fields__) for sort in (Parts, Shown)}
_PACED = "each turn"
_HUGE_WIDTH = re.compile(r"[%:][^%{}\s]{0,3}(\d{6}|[*{])")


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
            return file.text, own, None
        if not name.endswith(".html") or not (path := library.TEMPLATES / name).is_file():
            raise TemplateNotFound(template)
        return path.read_text("utf-8"), STANDARD_PREFIX + name, None


class _Compiled(BytecodeCache):
    """Keeps compiled templates for the next game in this process, as the preview's next save."""

    def __init__(self) -> None:
        self._kept: dict[str, tuple[str, CodeType | None]] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        checksum, code = self._kept.get(bucket.key, ("", None))
        bucket.code = code if checksum == bucket.checksum else None

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._kept[bucket.key] = bucket.checksum, bucket.code


_COMPILED = _Compiled()


class _Limiting(CodeGenerator):
    """Puts a check in each place where a template can repeat or grow without making a call."""

    def visit_For(self, node: nodes.For, frame: Frame) -> None:
        node.iter = nodes.Filter(node.iter, _PACED, [], [], None, None, lineno=node.lineno)
        super().visit_For(node, frame)

    def visit_Filter(self, node: nodes.Filter, frame: Frame) -> None:
        if node.name == _PACED and node.node:
            self.write("environment.paced(")
            self.visit(node.node, frame)
            self.write(")")
        else:
            super().visit_Filter(node, frame)

    def visit_Concat(self, node: nodes.Concat, frame: Frame) -> None:
        self.write("environment.bounded(")
        super().visit_Concat(node, frame)
        self.write(")")


class Sandbox(ImmutableSandboxedEnvironment):
    code_generator_class = _Limiting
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
            bytecode_cache=_COMPILED,
        )
        self._deadline = self._earliest = float("inf")
        # A build must give the same pages every time.
        del self.globals["lipsum"], self.filters["random"]
        for name in (_GROWING | {"format"}) & self.filters.keys():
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
        if isinstance(owner := getattr(__obj, "__self__", None), str):
            _refuse_growth(__obj.__name__, [owner, *args])
        return __self.bounded(super().call(__context, __obj, *args, **kwargs))

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if operator == "%":
            _refuse_growth("format", [left])
        elif operator == "**":
            _refuse_over(abs(right) * int(left).bit_length() * 1000)
        elif operator == "*" and isinstance(left, int) and isinstance(right, int):
            _refuse_over((left.bit_length() + right.bit_length()) * 1000)
        elif operator == "*" and (isinstance(left, Sized) or isinstance(right, Sized)):
            _refuse_over(_size(left) * _size(right))
        return self.bounded(super().call_binop(context, operator, left, right))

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

    def paced(self, items: Iterable[Any]) -> Iterator[Any]:
        for item in () if items is None else items:
            self._check_time()
            yield item

    def _check_time(self) -> None:
        # The thread's own clock is slow to read, and cannot run ahead of the wall's.
        if time.monotonic() > self._earliest and time.thread_time() > self._deadline:
            raise OverLimitError(f"runs longer than the limit of {limits.TEMPLATE_SECONDS} seconds")


def _guarded(name: str, function: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(function)
    def guarded(*args: Any, **kwargs: Any) -> Any:
        listed = [list(one) if isinstance(one, Iterator) else one for one in args]
        _refuse_growth(name, [*listed, *kwargs.values()])
        return function(*listed, **kwargs)

    return guarded


def _refuse_growth(name: str, arguments: list[Any]) -> None:
    if name in _GROWING:
        _refuse_over(prod(sorted(map(_size, arguments))[-2:]))
    elif name == "format" and isinstance(arguments[0], str) and _HUGE_WIDTH.search(arguments[0]):
        _refuse_over(limits.TEMPLATE_CHARACTERS + 1)


def _size(value: object) -> int:
    if isinstance(value, list | tuple):
        return sum(len(one) if isinstance(one, Sized) else 1 for one in value) or 1
    return abs(value) if isinstance(value, int) else len(value) if isinstance(value, Sized) else 1


def _refuse_over(size: float) -> None:
    if size > limits.TEMPLATE_CHARACTERS:
        most = limits.TEMPLATE_CHARACTERS
        raise OverLimitError(f"makes more than the limit of {most:,} characters")
