"""`data.json` and `schema.json`."""

import json
from collections.abc import Mapping
from fractions import Fraction

from rulewright.model.game import Game
from rulewright.model.types import ListOf, MapOf, Named, Type, present
from rulewright.runtime.constraints import json_number
from rulewright.runtime.dice import Dice
from rulewright.runtime.entries import Entry


def data_files(game: Game) -> dict[str, bytes]:
    settings = game.settings
    about = {
        "id": settings.id,
        "name": settings.name,
        "version": settings.version,
        "language": settings.language,
    }
    lists = {
        shape.plural: [_record(game, entry) for entry in game.catalogues[name]]
        for name, shape in game.kinds.items()
        if shape.is_content
    }
    return {
        "data.json": _encode({"$game": about} | lists),
        "schema.json": _encode(game.editor_schema),
    }


def _encode(data: object) -> bytes:
    return f"{json.dumps(data, ensure_ascii=False, indent=1)}\n".encode()


def _record(game: Game, record: object) -> dict[str, object]:
    fields = game.shape_of(record).fields
    return {
        field.key: _value(game, getattr(record, field.attribute), field.type) for field in fields
    }


def _value(game: Game, value: object, type_: Type) -> object:
    if value is None or isinstance(value, int | str):
        return value
    type_ = present(type_)
    match value:
        case Entry() if value in game.origins:
            return (
                value.id
                if isinstance(type_, Named)
                else {"kind": game.shape_of(value).name, "id": value.id}
            )
        case tuple():
            return [
                _value(game, item, type_.item if isinstance(type_, ListOf) else type_)
                for item in value
            ]
        case Mapping():
            inner = type_.value if isinstance(type_, MapOf) else type_
            return {key: _value(game, item, inner) for key, item in value.items()}
        case Fraction():
            return json_number(value)
        case Dice():
            return str(value)
    return _record(game, value)
