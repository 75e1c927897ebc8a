"""`pieces.pdf`, its cut lines, and each board at full size."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, partial
from textwrap import shorten

from markupsafe import escape

from rulewright.diagnostics import Fault, Outcome, has_errors
from rulewright.emit.html.pieces import PieceMaker
from rulewright.emit.layout import jobs
from rulewright.emit.layout.card_batches import Batches, CardSide
from rulewright.emit.layout.over_limit import blaming
from rulewright.emit.layout.piece_layout import LaidOutPiece, PieceLayout
from rulewright.emit.layout.print_run import PrintRun
from rulewright.emit.outputs.editions import start_stamp
from rulewright.emit.outputs.started import Files, Started, keeping_faults
from rulewright.emit.pdf.cut_marks import note_size
from rulewright.emit.pdf.piece_cutouts import Cutout, flat, folded
from rulewright.emit.pdf.piece_plans import PiecePageRun, plan_pieces
from rulewright.emit.pdf.piece_tiles import Tile, Tiling
from rulewright.emit.pdf.stamps import ON_CARDS, stamped
from rulewright.emit.present.card_sizes import BLEED
from rulewright.emit.present.deck_design import TINY
from rulewright.emit.present.piece_design import PieceDesign
from rulewright.emit.present.units import MM, PAPERS
from rulewright.model.names import file_stem

_NOTE_LETTERS = 175
"""As many fit the note on a sheet at its full size."""


@keeping_faults
def start_pieces(run: PrintRun, page_runs: list[PiecePageRun] | None = None) -> Started[Files]:
    """A game with no pieces has no file. `page_runs` is filled in at once."""
    added = [design.added(run.additions) for design in run.makers.piece_designs]
    return start_some_pieces(run, added, page_runs)


def start_some_pieces(
    run: PrintRun, designs: Sequence[PieceDesign], page_runs: list[PiecePageRun] | None = None
) -> Started[Files]:
    """The same files, with only the copies that these designs count. Raises a Fault."""
    if not (designs := [one for one in designs if one.counts]):
        return partial(Outcome, {})
    maker = run.makers.pieces
    files = _PieceFiles(run, maker, PieceLayout(maker, designs, Batches(run)))
    if page_runs is not None:
        page_runs += files.plan.runs
    return files.finish


def stamped_pieces(
    layout: PieceLayout, maker: PieceMaker, stamp: bytes | None
) -> Iterator[LaidOutPiece]:
    """A piece with a template of its own is stamped if it is like a card."""
    with_stamp = cache(partial(stamped, words=stamp or b"", room=ON_CARDS))
    for one in layout:
        form, width, height = one.faces.design.outline
        is_like_a_card = form == "rectangle" and min(width, height) >= TINY * MM
        if stamp and is_like_a_card and maker.has_own_template(one.faces.design):
            yield one._replace(front=one.front._replace(data=with_stamp(one.front.data)))
        else:
            yield one


class _PieceFiles:
    def __init__(self, run: PrintRun, maker: PieceMaker, layout: PieceLayout) -> None:
        self.run, self.layout, self.templates = run, layout, maker.templates
        self.maker, self.stamp = maker, start_stamp(run)
        self.words = maker.templates.views.words
        self.title = self.templates.typesetter.text(
            f"{run.game.settings.name}: {self.words.heading('pieces')}"
        )
        paper = PAPERS[run.paper]
        self.plan = plan_pieces(layout.pieces, paper, run.options, self.words["tile_back"])
        faces = (face for one in layout.pieces for face in one.sides)
        self.credits = self.templates.icon_credits(face.html for face in faces)
        self.notes = run.workers.submit(maker.style, jobs.write_document, self._notes(), cost=2)

    def finish(self) -> Outcome[Files]:
        run = self.run
        with blaming(("the sheets of the pieces", run.game.origins[run.game.settings].span)):
            notes = self.notes.result()
        found = tuple(dict.fromkeys([*self.layout.faults(), *run.diagnostics(notes)]))
        if has_errors(found):
            return Outcome(None, found)
        try:
            sides = dict(self._sides(self.stamp()))
        except Fault as fault:
            return Outcome(None, (*found, *fault.diagnostics))
        files = {"pieces.pdf": self._sheets(sides, notes.data), **dict(self._boards(sides))}
        for number, sheet in enumerate(self.plan.sheets):
            page = number * (2 if self.plan.is_duplex else 1) + 1
            files[f"cut-lines/page-{page}.svg"] = self.plan.cut_lines(sheet)
        return Outcome(files, found)

    def _sides(self, stamp: bytes | None) -> Iterator[tuple[str, CardSide]]:
        """By digest."""
        for faces, front, back in stamped_pieces(self.layout, self.maker, stamp):
            yield faces.front.digest, front
            if faces.back and back:
                yield faces.back.digest, back

    def _sheets(self, sides: Mapping[str, CardSide], notes: bytes) -> bytes:
        # Imported while the workers are busy, and not before they can start.
        import pikepdf

        from rulewright.emit.pdf.piece_sheets import PiecePages

        plan, number = self.plan, 2
        with pikepdf.new() as pdf:
            pages = PiecePages(pdf, sides, self.run.options)
            for sheet in plan.sheets:
                has_folds = any(one.cutout.folds for one in sheet)
                pages.add_sheet(plan, sheet, CardSide(notes, int(has_folds), 0))
            for tiling in plan.tilings:
                pages.add_key(plan, tiling, CardSide(notes, number, 0))
                for _ in range(tiling.cutout.piece.copies):
                    for page, tile in enumerate(tiling.tiles, number + 1):
                        pages.add_tile(plan, tiling, tile, CardSide(notes, page, 0))
                number += 1 + len(tiling.tiles)
            return pages.save(self.title, self.run.game.settings.language, plan.layout)

    def _boards(self, sides: Mapping[str, CardSide]) -> Iterator[tuple[str, bytes]]:
        """For each piece that has spaces or is tiled, a page of its own size for each side."""
        import pikepdf

        from rulewright.emit.pdf.piece_sheets import PiecePages

        bleed = BLEED if self.run.options.bleed else 0
        tiled = {id(tiling.cutout.piece) for tiling in self.plan.tilings}
        boards: dict[str, list[Cutout]] = {}
        for piece in self.layout.pieces:
            if piece.design.board or id(piece) in tiled:
                cutouts = [flat(piece, bleed), flat(piece, bleed, True)][: 2 if piece.back else 1]
                if piece.design.piece.shape == "standee":
                    cutouts = [folded(piece, bleed)]
                boards.setdefault(piece.design.piece.id, []).extend(cutouts)
        for id_, cutouts in boards.items():
            with pikepdf.new() as pdf:
                pages = PiecePages(pdf, sides, self.run.options)
                for cutout in cutouts:
                    pages.add_whole(cutout, bleed)
                name = self.templates.typesetter.text(cutouts[0].piece.design.piece.name)
                saved = pages.save(name, self.run.game.settings.language, "fronts")
            yield f"boards/{file_stem(id_)}.pdf", saved

    def _notes(self) -> str:
        """A page for a sheet's note, one for that of a sheet with folds, then keys and tiles."""
        plan, words = self.plan, self.words
        advice = words.how_to_print("fronts" if plan.layout == "fold" else plan.layout)
        advice = f"{shorten(self.title, 50, placeholder='…')}. {advice}"
        pages = [self._note(advice), self._note(f"{advice} {words['print_folds']}")]
        for tiling in plan.tilings:
            name = shorten(tiling.name, 70, placeholder="…")
            note = words["tile_note"].replace("{name}", name)
            pages.append(self._key(tiling))
            pages += [self._note(note.replace("{tile}", tile.label)) for tile in tiling.tiles]
        sizes = "@page{{size:{}pt {}pt;margin:0}}@page key{{size:{}pt {}pt}}"
        language = escape(self.run.game.settings.language)
        style = sizes.format(*note_size(plan.paper), *plan.paper)
        return f'<html lang="{language}"><style>{style}</style>{"".join(pages)}'

    def _note(self, advice: str) -> str:
        words = " ".join([advice, *self.credits])
        stamp = f"<b>{escape(self.run.options.stamp)}</b> · " if self.run.options.stamp else ""
        size = min(_NOTE_LETTERS / (len(words) + len(stamp)), 1)
        span = f'<span style="font-size:{size:.2f}em">{stamp}{escape(words)}</span>'
        return f'<div class="sheet-note piece-page">{span}</div>'

    def _key(self, tiling: Tiling) -> str:
        (x, y), scale = tiling.key(self.plan.paper)
        width, height = tiling.cutout.outline.size

        def label(tile: Tile) -> str:
            across, down = tile.own.middle
            place = f"left:{x + scale * across:.1f}pt;top:{y + scale * down:.1f}pt"
            return f'<b style="{place}">{tile.label}</b>'

        size = f"{width / MM:.0f} × {height / MM:.0f} {self.words['unit_mm']}"
        count = len(tiling.tiles) * tiling.cutout.piece.copies
        first = self.words.say("tile_key_size", size=size, count=count)
        steps = [first, *(self.words[f"tile_key_{step}"] for step in ("cut", "join", "trim"))]
        return (
            f'<div class="piece-page" style="page:key"><header dir="auto">'
            f"<h1>{escape(shorten(tiling.name, 48, placeholder='…'))}</h1>"
            f"<ol>{''.join(f'<li>{escape(step)}</li>' for step in steps)}</ol></header>"
            f"{''.join(map(label, tiling.tiles))}&nbsp;</div>"
        )
