"""What the roster of a standard army shows, on paper or as text."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from rulewright.emit.present.army_parts import is_standard_army, keywords_of, weapon_tables
from rulewright.emit.present.army_sentences import ArmySentences
from rulewright.emit.present.parts import (
    Parts,
    Presenter,
    Shown,
    short_fields,
    with_stats_spread,
)
from rulewright.emit.present.sorted_fields import parts_of
from rulewright.emit.present.value_text import amount_text, counted
from rulewright.frozen import frozen
from rulewright.model.names import label
from rulewright.model.printing import ArmyList

_FIRST = ("joined_to", "led_by", "weapons", "options")


@frozen
class RoleGroup:
    heading: str
    cost: str
    squads: tuple[Parts, ...]


def totals_of(presenter: Presenter, army: ArmyList) -> list[tuple[str, str]]:
    """Labels and values. A standard army's are out of their limits, with its other currencies."""
    if not is_standard_army(presenter.game, army):
        return list(army.totals)
    entry: Any = army.entry
    say = presenter.words.say
    text = partial(amount_text, locale=presenter.words.locale)

    def out_of(amount: Any, limit: Any) -> str:
        if limit is None:
            return text(amount)
        return say("out_of", amount=text(amount), limit=text(limit))

    spent = {one.currency: one.amount for one in entry.spent}
    allowed = {one.currency: one.amount for one in entry.allowed}
    return [
        (presenter.words["points"], out_of(entry.points, entry.limit)),
        *((one.name, out_of(spent.get(one, 0), allowed.get(one))) for one in spent | allowed),
        *(total for total in army.totals if total[0] != label("points")),
    ]


def by_role(presenter: Presenter, army: Any) -> Iterator[RoleGroup]:
    """In the order of the game's roles, and within a role as the player typed them."""
    groups: dict[Any, list[Any]] = {}
    for squad in army.squads:
        groups.setdefault(squad.unit.role, []).append(squad)
    game = presenter.game
    kinds = {game.shape_of(role).name for role in groups if role}
    order = [role for name in game.catalogues if name in kinds for role in game.catalogues[name]]
    for role in (one for one in (*order, None) if one in groups):
        squads = groups[role]
        yield RoleGroup(
            role.name if role else presenter.words["other_squads" if kinds else "squads"],
            ArmySentences(presenter).points(sum(squad.cost for squad in squads)),
            tuple(_squad_row(presenter, squad) for squad in squads),
        )


def columns_of(groups: Sequence[RoleGroup]) -> list[Shown]:
    """The stats, then any other currencies, and last the points."""
    rows = (Parts(None, "", stats=[*p.stats, *p.corner]) for one in groups for p in one.squads)
    costs = {one.key for group in groups for p in group.squads for one in p.corner}
    columns = short_fields(list(rows)).values()
    return sorted(columns, key=lambda one: (one.key == "cost", one.key in costs))


def rules_of(presenter: Presenter, army: Any) -> tuple[list[Shown], list[Parts]]:
    """A table of every weapon in the army, and each of its keywords that has a text."""
    held = tuple(dict.fromkeys(weapon for squad in army.squads for weapon in squad.weapons))
    named = [one for squad in army.squads for one in squad.profile.keywords]
    named += [one for weapon in held for one in keywords_of(presenter, weapon)]
    keywords = {str(one): one for one in named if one.text}
    names = sorted(keywords, key=presenter.words.alphabetical)
    rules = [parts_of(presenter, keywords[name]) for name in names]
    table = Shown("weapons", presenter.words.heading("weapons"), held)
    return weapon_tables(presenter, partial(parts_of, presenter), [table]), rules


def _squad_row(presenter: Presenter, squad: Any) -> Parts:
    """With a line that names its weapons, one for its options, and so on. Its card has the rest."""
    parts = parts_of(presenter, squad, ("role", "faction"))
    say = presenter.words.say
    for line in (one for one in parts.lines if one.key == "options"):
        names = ((counted(one.count, one.option.name), one.cost) for one in squad.taken)
        line.value = ", ".join(
            say("with_cost", name=name, cost=cost) if cost else name for name, cost in names
        )
    named = [
        Shown(section.key, section.label, ", ".join(titles))
        for section in parts.sections
        if section.key != "rules" and (titles := [one.title for one in section.items if one.title])
    ]
    lines = [*named, *parts.lines]
    lines.sort(key=lambda one: _FIRST.index(one.key) if one.key in _FIRST else len(_FIRST))
    return replace(with_stats_spread(parts), lines=lines, sections=[])
