"""Finds the module that works out the fields and the type of each core kind."""

from typing import Any

from rulewright.kinds.entries import TypedEntry
from rulewright.linking.core.base import KindFields, Linking
from rulewright.linking.core.chapters import ChapterFields
from rulewright.linking.core.charts import ChartFields
from rulewright.linking.core.custom_dice import CustomDieFields
from rulewright.linking.core.decks import DeckFields
from rulewright.linking.core.tables import RowFields, TableFields
from rulewright.model.core_kinds import CHAPTER, CHART, CUSTOM_DIE, DECK, ROW, TABLE, CoreKind
from rulewright.model.types import Named


class CoreFields:
    def __init__(self, linker: Linking) -> None:
        self.charts = ChartFields(linker)
        self.by_kind: dict[CoreKind, KindFields] = {
            TABLE: TableFields(linker),
            ROW: RowFields(linker),
            CHART: self.charts,
            CUSTOM_DIE: CustomDieFields(linker),
            DECK: DeckFields(linker),
            CHAPTER: ChapterFields(linker),
        }
        self.computed = {
            (kind, attribute): compute
            for kind, fields in self.by_kind.items()
            for attribute, compute in fields.computed().items()
        }

    def entry_type(self, entry: Any, typed: TypedEntry) -> Named:
        shape = typed.record.shape
        fields = self.by_kind.get(shape.core)
        return Named(shape.title, fields.type_arguments(entry, typed) if fields else ())
