"""A batch is laid out as a stack of faces on one page, since a page costs a fifth of a card.

Each face is all but opaque, which makes it an object of its own in the PDF. `deal` then gives
each of those objects a page.
"""

from collections.abc import Sequence
from typing import Any

from rulewright.emit.print.cards.sizes import BLEED, Size
from rulewright.emit.print.subsets import follow

FACE = "Face"
"""How the name of a face's object starts."""

_OPACITY = 0.99998
_PAGE_HEIGHT = 14_400
"""The most that PDF allows. Text past the end of a page is dropped unseen."""


def stack_css(size: Size, with_background: str) -> str:
    """`with_background` selects the faces that may have one."""
    width, height = _with_bleed(size)
    return (
        f"@page{{size:{width}pt {_PAGE_HEIGHT}pt;margin:0}}"
        f"body{{margin:0;padding:0;height:{height}pt}}"
        ".face{position:absolute!important;top:0!important;left:0!important;"
        f"z-index:auto!important;opacity:{_OPACITY}!important;display:block;"
        f"box-sizing:border-box;margin:{BLEED}pt;width:{size.width}pt;height:{size.height}pt}}"
        # A background covers a clear border, and positions start inside it. It is slow to draw.
        f"{with_background}{{margin:0;border:{BLEED}pt solid transparent;"
        f"width:{width}pt;height:{height}pt}}"
    )


def short_page(size: Size) -> str:
    """For finding where long text first spills, without laying out all the rest of it."""
    return f"<style>@page{{size:{_with_bleed(size).width}pt {3 * size.height}pt}}</style>"


def deal(pdf: Any, wanted: Sequence[tuple[int, int]], size: Size) -> None:
    """Gives a `pydyf.PDF` of stacks a page for each face that is wanted, by stack and place."""
    import pydyf

    stacks = [_Stack(pdf, pdf.objects[number]) for number in pdf.pages["Kids"][::3]]
    resources = follow(pdf, stacks[0].page["Resources"])
    objects, states = resources["XObject"], resources["ExtGState"]
    del states[f"a{_OPACITY}"], states[f"A{_OPACITY}"]
    faces = {name: objects.pop(name) for stack in stacks for name in stack.names}
    width, height = _with_bleed(size)
    pdf.pages.update(Kids=pydyf.Array(), Count=0)
    for number, (which, place) in enumerate(wanted):
        stack, name = stacks[which], f"{FACE}{number}"
        objects[name] = faces[stack.names[place]]
        del follow(pdf, objects[name]).extra["Group"]
        pdf.add_object(contents := pydyf.Stream(stack.drawing(name), compress=True))
        top = stack.page["MediaBox"][3]
        box = pydyf.Array([0, top - height, width, top])
        kept = {key: stack.page[key] for key in ("Type", "Parent", "Resources")}
        pdf.add_page(pydyf.Dictionary({**kept, "MediaBox": box, "Contents": contents.reference}))


class _Stack:
    def __init__(self, pdf: Any, page: Any) -> None:
        self.page = page
        steps = follow(pdf, page["Contents"]).stream
        fades = [at for at, step in enumerate(steps) if step == f"/a{_OPACITY} gs".encode()]
        self.names = [steps[at + 1].split()[0][1:].decode() for at in fades]
        # What is drawn around the faces, such as the background of `body`, belongs to each.
        self._before, self._after = steps[: fades[0] - 1], steps[fades[-1] + 2 :]

    def drawing(self, name: str) -> list[bytes]:
        return [*self._before, f"/{name} Do".encode(), *self._after]


def _with_bleed(size: Size) -> Size:
    return Size(size.width + 2 * BLEED, size.height + 2 * BLEED)
