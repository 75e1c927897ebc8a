"""A page that WeasyPrint wrote, as something that another page can draw."""

import pikepdf
from pikepdf import Name


def page_as_drawing(
    pdf: pikepdf.Pdf, page: pikepdf.Object, shown: list[float], resources: pikepdf.Object
) -> pikepdf.Object:
    """Unlike pikepdf's own, it leaves the drawing compressed. `resources` belong to `pdf`."""
    return pdf.make_stream(
        page.Contents.read_raw_bytes(),
        Type=Name.XObject,
        Subtype=Name.Form,
        Filter=Name.FlateDecode,
        BBox=shown,
        Resources=resources,
    )
