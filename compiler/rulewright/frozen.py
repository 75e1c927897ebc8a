"""`@frozen`: a frozen dataclass that takes a fifth of the time to define.

`dataclass(frozen=True)` compiles six methods for each class, which was a quarter of the time of
`check`. Here only `__init__` is compiled, and it is mypy that refuses to assign to a field.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from functools import partial
from operator import attrgetter
from reprlib import recursive_repr
from typing import Any, TypeVar, dataclass_transform, overload

T = TypeVar("T")


@overload
def frozen(cls: type[T], /) -> type[T]: ...
@overload
def frozen(
    *, eq: bool = True, kw_only: bool = False, slots: bool = False
) -> Callable[[type[T]], type[T]]: ...
@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(cls: Any = None, /, *, eq: bool = True, **options: bool) -> Any:
    if cls is None:
        return partial(frozen, eq=eq, **options)
    # Without a docstring, `dataclass` would work one out from the signature.
    cls.__doc__ = cls.__doc__ or cls.__name__
    cls = dataclass(cls, eq=False, repr=False, **options)
    if "__repr__" not in vars(cls):
        cls.__repr__ = _repr
    if eq:
        _compare_by_value(cls)
    return cls


def _compare_by_value(cls: Any) -> None:
    key = attrgetter("__class__", *(one.name for one in fields(cls) if one.compare))

    def equals(self: object, other: object) -> Any:
        return key(self) == key(other) if type(other) is type(self) else NotImplemented

    cls.__eq__ = equals
    cls.__hash__ = lambda self: hash(key(self))


@recursive_repr()
def _repr(self: Any) -> str:
    shown = (f"{one.name}={getattr(self, one.name)!r}" for one in fields(self) if one.repr)
    return f"{type(self).__qualname__}({', '.join(shown)})"
