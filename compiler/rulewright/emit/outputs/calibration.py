"""A sheet that shows how far a printer shifts the backs."""

from rulewright.diagnostics import Outcome
from rulewright.emit.html.cards.faces import FaceMaker
from rulewright.emit.layout import jobs
from rulewright.emit.layout.print_run import PrintRun
from rulewright.emit.outputs.started import Started, keeping_faults
from rulewright.emit.present.units import MM, PAPERS


@keeping_faults
def start_calibration(run: PrintRun, maker: FaceMaker) -> Started[bytes]:
    width, height = PAPERS[run.paper]
    html = maker.templates.render(
        "shared/calibration.html",
        width=width / MM,
        height=height / MM,
        offset=run.options.offset,
        edge="short" if run.options.layout == "duplex-short" else "long",
    )
    pending = run.workers.submit(maker.style, jobs.write_document, html, cost=10)
    return lambda: Outcome(pending.result().data, tuple(run.diagnostics(pending.result())))
