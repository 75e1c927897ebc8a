"""What a generated package needs to put its entries together."""

from collections.abc import Callable, Mapping
from dataclasses import is_dataclass
from typing import Any, NamedTuple, TypeVar

from .effects import Effect, FieldRule
from .entries import Catalogue, Entry, FrozenMap
from .keywords import KeywordCatalogue

T = TypeVar("T")


class _Later(NamedTuple):
    catalogue: str
    id: str


def later(catalogue: str, id: str) -> Any:
    """Stands for an entry that is not made yet, until `link`."""
    return _Later(catalogue, id)


def link(catalogues: Mapping[str, Catalogue[Entry]], *waiting: Catalogue[Entry]) -> None:
    """Puts the real entry in place of each `later` in the waiting catalogues."""

    def linked(value: object) -> object:
        if isinstance(value, _Later):
            return catalogues[value.catalogue][value.id]
        if isinstance(value, tuple):
            return tuple(map(linked, value))
        if isinstance(value, FrozenMap):
            return FrozenMap({key: linked(inner) for key, inner in value.items()})
        if is_dataclass(value) and not isinstance(value, Entry | Effect | FieldRule):
            fill(value)
        return value

    def fill(owner: object) -> None:
        vars(owner).update({name: linked(value) for name, value in vars(owner).items()})

    for catalogue in waiting:
        for entry in catalogue:
            fill(entry)
    for catalogue in waiting:
        for keyword in catalogue.with_values if isinstance(catalogue, KeywordCatalogue) else ():
            fill(keyword)


def precomputed(owner: T, /, **values: object) -> T:
    """Sets the fields that were worked out from exact odds when the game was built."""
    vars(owner).update(values)
    return owner


def needed(name: str) -> Callable[[], Any]:
    """The default of a required field that follows an optional one, which Python forbids."""

    def refuse() -> Any:
        raise TypeError(f"missing the required field {name!r}")

    return refuse
