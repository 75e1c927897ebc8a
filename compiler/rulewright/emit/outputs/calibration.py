"""A sheet that shows how far a printer shifts the backs."""

from functools import partial

from rulewright.diagnostics import Fault, Outcome
from rulewright.emit.html.cards.faces import FaceMaker
from rulewright.emit.layout import jobs
from rulewright.emit.layout.print_run import PrintRun, Started
from rulewright.emit.present.units import MM, PAPERS


def start_calibration(run: PrintRun, maker: FaceMaker) -> Started:
    width, height = PAPERS[run.paper]
    try:
        html = maker.templates.render(
            "shared/calibration.html",
            width=width / MM,
            height=height / MM,
            offset=run.options.offset,
            edge="short" if run.options.layout == "duplex-short" else "long",
        )
        pending = run.workers.submit(maker.style, jobs.write_document, html, cost=10)
    except Fault as fault:
        return partial(Outcome, None, fault.diagnostics)
    return lambda: Outcome(pending.result().data, tuple(run.diagnostics(pending.result())))
