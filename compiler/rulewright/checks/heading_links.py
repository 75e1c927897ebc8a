"""Links such as `[see](#turns)`, which need every heading of the game."""

from collections import Counter
from collections.abc import Iterator

from rulewright.diagnostics import Diagnostic, Fault, did_you_mean
from rulewright.linking.game import Linked
from rulewright.model.core_kinds import CHAPTER
from rulewright.model.markdown.addresses import file_name, heading_key, target_of
from rulewright.model.markdown.structure import headings_in

_SUGGESTIONS = 25
"""Each compares against every heading."""


def heading_link_faults(linked: Linked) -> Iterator[Diagnostic]:
    game, addresses = linked.game, linked.linker.prose.heading_links
    if not addresses or not linked.is_whole:
        return
    entries = [entry for catalogue in game.catalogues.values() for entry in catalogue]
    try:
        names = [name for entry in entries for name in (entry.name, *headings_in(entry.text))]
        files = {file_name(chapter.file) for chapter in game.entries_of(CHAPTER)}
    except Fault:
        # The heading may be in the text that could not be read.
        return
    known = Counter(map(heading_key, names))
    spellings = ["#" + "-".join(filter(None, map(heading_key, name.split()))) for name in names]
    unknown = (
        (address, target.heading)
        for address in addresses
        if (target := target_of(address.strip("<>")))
        and (not target.file or target.file in files)
        and not any(known[key] > before for key, before in target.readings())
    )
    for number, (address, heading) in enumerate(unknown):
        advice = "name a heading, as in [see](#taking-turns); to print the brackets, write \\]("
        hint = did_you_mean(f"#{heading}", spellings if number < _SUGGESTIONS else (), advice)
        yield Diagnostic(
            "unknown-reference", f'there is no heading "{heading}"', address.span, hint
        )
