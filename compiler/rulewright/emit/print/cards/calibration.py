"""A sheet that shows how far a printer shifts the backs."""

from functools import partial

from rulewright.diagnostics import Fault, Outcome
from rulewright.emit.print import jobs
from rulewright.emit.print.cards.faces import FaceMaker
from rulewright.emit.print.options import MM, PAPERS
from rulewright.emit.print.printer import Printer, Started


def start_calibration(printer: Printer, maker: FaceMaker) -> Started:
    width, height = PAPERS[printer.paper]
    try:
        html = maker.templates.render(
            "shared/calibration.html",
            width=width / MM,
            height=height / MM,
            offset=printer.options.offset,
            edge="short" if printer.options.layout == "duplex-short" else "long",
        )
        pending = printer.workers.submit(maker.style, jobs.write_document, html, cost=10)
    except Fault as fault:
        return partial(Outcome, None, fault.diagnostics)
    return lambda: Outcome(pending.result().data, tuple(printer.diagnostics(pending.result())))
