"""All the pages of a site, for a build and for the preview."""

import json
from functools import partial

from rulewright.diagnostics import Fault, Outcome, has_errors
from rulewright.emit.html.face_makers import FaceMakers
from rulewright.emit.html.shown_faces import FaceFinder
from rulewright.emit.layout.print_run import PrintRun
from rulewright.emit.layout.shown_layout import LoneLayout, ShownLayout
from rulewright.emit.outputs.site import looks
from rulewright.emit.outputs.site.builder import add_builder
from rulewright.emit.outputs.site.catalogues import add_catalogues
from rulewright.emit.outputs.site.faces import SiteFaces
from rulewright.emit.outputs.site.front import Pdfs, add_downloads, add_home
from rulewright.emit.outputs.site.play import add_tables
from rulewright.emit.outputs.site.rulebook import Rulebook
from rulewright.emit.outputs.site.search import add_search
from rulewright.emit.outputs.site.site import TEMPLATES, Site
from rulewright.emit.outputs.started import Files, Started
from rulewright.model.game import Game
from rulewright.output.cache import Cache, checksum


def site_of(
    game: Game, pdfs: Pdfs | None = None, works_offline: bool = True, run: PrintRun | None = None
) -> Site:
    """Nothing is made until `file` or `files` asks for it. Raises a Fault.

    With no `run`, any cards that the rulebook pictures are laid out in this process.
    """
    if run:
        finder = FaceFinder(run.makers)
        faces = SiteFaces(ShownLayout(run, finder), run.workers.cache)
    else:
        faces = SiteFaces(LoneLayout(FaceFinder(FaceMakers(game)), {}), Cache(None))
    site = Site(game, faces, works_offline)
    rulebook = Rulebook(site)
    site.add_standard("site.js", "search.js")
    site.add_file("site.css", partial(looks.stylesheet, site))
    site.add_file("icon.svg", partial(looks.icon, site))
    site.add_data("words", lambda: site.words)
    add_home(site)
    add_builder(site)
    rulebook.add_pages()
    add_catalogues(site, rulebook)
    add_tables(site)
    add_search(site, rulebook)
    add_downloads(site, pdfs or {})
    return site


def start_site(run: PrintRun) -> Started[Files]:
    """The last part of a build, since it takes the PDFs of the others."""

    def finish() -> Outcome[Files]:
        others = run.finished
        if any(has_errors(one.diagnostics) for one in others):
            # A fault of the books would be told again here, in other words.
            return Outcome(None)
        made = {path: data for one in others for path, data in (one.value or {}).items()}
        try:
            site = prepared or site_of(run.game, run=run)
            add_downloads(
                site, {p: partial(made.__getitem__, p) for p in made if p.endswith(".pdf")}
            )
            site.faces.draw_all()
            files = site.files()
        except Fault as fault:
            return Outcome(None, fault.diagnostics)
        files["offline.js"] = _offline_script(files)
        placed = {f"site/{path}": data for path, data in files.items()}
        found = (*site.writer.warnings, *site.faces.layout.faults())
        return Outcome(None if has_errors(found) else placed, found)

    prepared = _prepared(run)
    return finish


def _prepared(run: PrintRun) -> Site | None:
    """Most of the work is done while the workers lay out the PDFs. None if there is a fault."""
    try:
        site = site_of(run.game, run=run)
        site.prepare()
    except Fault:
        return None
    return site


def _offline_script(files: Files) -> bytes:
    """It lists every file with its checksum, so a browser fetches only what a build changed."""
    listed = {path: checksum(data)[:12] for path, data in files.items()}
    script = (TEMPLATES / "offline.js").read_text("utf-8")
    return script.replace("{/* files */}", json.dumps(listed, separators=(",", ":"))).encode()
