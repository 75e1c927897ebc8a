"""A table names the schema of its rows, and a row may be typed as its text alone."""

from collections.abc import Iterator
from collections.abc import Mapping as AnyMapping

from rulewright.diagnostics import AlreadyReported, Fault
from rulewright.kinds import scalars
from rulewright.kinds.content import EntryList
from rulewright.kinds.core.base import ANY_SCALAR, FullEntry, JsonSchema, Refer, Shorthand
from rulewright.kinds.documents import Document, Documents, standard_documents
from rulewright.kinds.forms import Form
from rulewright.kinds.shapes import Shapes
from rulewright.model.core_kinds import ROW, TABLE, core_kind
from rulewright.source.nodes import Mapping, Scalar, Sequence, is_blank, is_null


class TableShorthand(Shorthand):
    def expand(self, node: Mapping, shapes: Shapes) -> Iterator[FullEntry]:
        yield FullEntry(_with_rows_as_keys(node), row_title=_row_form(node, shapes).shape.title)

    def editor_properties(
        self,
        properties: JsonSchema,
        forms: AnyMapping[str, Form],
        refer: Refer,
    ) -> JsonSchema:
        rows = [refer(title) for title, form in forms.items() if form.shape.core is ROW]
        return {"rows": properties["rows"] | {"items": {"anyOf": [{"type": ANY_SCALAR}, *rows]}}}


def row_schemas(documents: Documents, lists: list[EntryList]) -> Iterator[Document]:
    """The schemas that some table uses for its rows, which makes them extend the plain row."""
    for one in lists:
        kind = documents.kinds.get(one.plural)
        if kind and core_kind(documents.standard(kind)) is TABLE and isinstance(one.node, Sequence):
            for table in one.node:
                if isinstance(table, Mapping) and isinstance(name := table.get("row"), Scalar):
                    try:
                        yield documents.find(name)
                    except Fault:
                        continue  # Reported when the table is read.


def _row_form(table: Mapping, shapes: Shapes) -> Form:
    document = standard_documents()["row"]
    if not is_blank(name := table.get("row")) and name is not None:
        document = shapes.documents.find(scalars.scalar(name, '"row"', "a schema's name"))
    if (form := shapes.of(document)) is None:
        raise AlreadyReported
    if name is not None and form.shape.core is not ROW:
        message = f"{document.name} is a kind, and rows need a schema with no x-plural"
        raise Fault.at(name.span, "bad-schema", message)
    return form


def _with_rows_as_keys(table: Mapping) -> Mapping:
    if not isinstance(rows := table.get("rows"), Sequence):
        return table
    keyed = Sequence(
        Mapping.of({Scalar.of("text", row.span): row}, row.span)
        if isinstance(row, Scalar) and not row.blank and not is_null(row)
        else row
        for row in rows
    )
    keyed.span = rows.span
    return Mapping.of({**table, table.key("rows"): keyed}, table.span)
