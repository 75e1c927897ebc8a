"""Names for the fonts in a `pydyf.PDF` that is to be joined to others."""

import hashlib
from typing import Any

_TAG_LENGTH = 6


def name_subsets(pdf: Any) -> None:
    """WeasyPrint gives all subsets of a font one name, so a printer may keep only the first."""
    tables = [one for one in pdf.objects if isinstance(one, dict)]
    names = {}
    for table in tables:
        if file := table.get("FontFile2") or table.get("FontFile3"):
            checksum = hashlib.sha256(b"".join(follow(pdf, file).stream)).digest()
            tag = bytes(ord("A") + byte % 26 for byte in checksum[:_TAG_LENGTH])
            names[table["FontName"]] = b"/" + tag + table["FontName"][1 + _TAG_LENGTH :]
    for table in tables:
        for key in {"FontName", "BaseFont"} & table.keys():
            table[key] = names.get(table[key], table[key])


def follow(pdf: Any, reference: bytes) -> Any:
    return pdf.objects[int(reference.split()[0])]
