"""The fields that every entry has."""

from rulewright import limits
from rulewright.diagnostics import SourceFile
from rulewright.kinds.keywords import read_schema
from rulewright.model.types import Field, ListOf, Maybe, Primitive
from rulewright.source.reader import read_mapping

_TEXT = f"""
properties:
  id: {{type: string, description: What references call it. By default the name in snake_case.}}
  name: {{type: string, description: What players call it.}}
  text: {{type: string, format: markdown, description: "Its rules or description, in Markdown."}}
  tags: {{type: array, items: {{type: string}}, description: Keywords.}}
  image: {{type: string, format: image, description: "A PNG, JPEG, WebP, GIF or SVG file."}}
  count:
    type: integer
    minimum: 0
    maximum: {limits.COPIES}
    description: Copies in a deck; 1 if left out, and 0 means none.
"""
COMMON_SCHEMA = read_schema(read_mapping(SourceFile("std:entry", _TEXT)))
COMMON_FIELDS = {
    field.key: field
    for field in (
        Field("id", "id", Primitive.STR, default=""),
        Field("name", "name", Primitive.STR, default=""),
        Field("text", "text", Primitive.PROSE, default=""),
        Field("tags", "tags", ListOf(Primitive.STR), default=()),
        Field("image", "image", Maybe(Primitive.IMAGE)),
        Field("count", "count", Primitive.INT, default=1),
    )
}
