"""The options and limits of the standard army kinds, in sentences from the table of words."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from rulewright.emit.present.parts import Parts, Presenter, Shown
from rulewright.emit.present.value_text import (
    amount_text,
    counted,
    in_short_form,
    plain_value,
    with_minus,
)
from rulewright.regex import regex

_LOOKS_PLURAL = regex(r"[^sui']s$")
_STARTS_WITH_VOWEL = regex(r"(?!uni|one\b|eu)[aeiou]|hono|hour|heir", re.IGNORECASE)
_MOST_IN_A_SENTENCE = 4
"""More weapons than this are easier to read as a list."""


class ArmySentences:
    def __init__(self, presenter: Presenter) -> None:
        self.presenter = presenter
        self.words = presenter.words
        self.say, self.joined = self.words.say, self.words.joined

    def models(self, number: object) -> str:
        return self.say("model_count", number=number)

    def points(self, number: object) -> str:
        return self.say("point_count", number=number)

    def growth(self, unit: Any) -> str:
        """How large a squad of it may be, and at what cost."""
        least, most = unit.size.least, unit.size.largest
        key = "unit_grows_in_steps" if unit.size_step > 1 else "unit_grows"
        return self.say(
            "unit_grows_by_one" if most == least + 1 else key,
            least=least,
            cost=self.points(cost_of(unit, least)),
            more=most - least,
            each=self.points(unit.cost),
            step=unit.size_step,
        )

    def limits(self, unit: Any) -> Iterator[tuple[str, str]]:
        """Each after the key of its field."""
        if unit.leads:
            yield "leads", self.say("unit_leads", units=self.joined("or", unit.leads))
        if unit.most is not None:
            yield "most", self.say("unit_most", number=unit.most)

    def group(self, unit: Any, group: Any) -> Parts:
        """A sentence, and below it the options that the sentence does not name."""
        least, most = (group.choose.least, group.choose.largest) if group.choose else (0, None)
        most = 1 if group.per and not group.choose else most
        parts = Parts(self.presenter.of(group), "option_group", group.name or "")
        if not least and most and (swap := self._swap(unit, group, most)):
            parts.text = swap
            return parts
        key = "must_take" if least else "may_take"
        if len(group.of) == 1 and not least and (most == 1 or not (group.per or group.choose)):
            key = "may_take_this"
        key += "_each" if group.per == 1 else "_per" if group.per else ""
        if group.different and not group.per and most and most > 1:
            key += "_different"
        parts.text = self.say(key, models=group.per, number=self._number(least, most))
        options = tuple(self.option(one, self._repeats(group, one, most)) for one in group.of)
        parts.sections = [Shown("of", "", self.presenter.of(group.of), "paragraphs", options)]
        return parts

    def option(self, option: Any, more: str = "") -> Parts:
        """Its name and cost, with what it does and who may take it in `lines`."""
        sentences = " ".join([*self._effects(option), *self._conditions(option), more]).strip()
        return Parts(
            self.presenter.of(option),
            "option",
            option.name,
            self.presenter.of(option.text),
            corner=[Shown("cost", self.words["cost"], self._cost(option))],
            lines=[Shown("effects", "", sentences)] if sentences else [],
            sections=[*self._granted(option)],
        )

    def _effects(self, option: Any) -> Iterator[str]:
        old, new = self._weapons(option.replaces), self._weapons(option.gives)
        is_namesake = _is_named_for_its_weapon(option)
        if option.for_all and (old or new):
            key = "swap" if old and new else "gain" if new else "lose"
            yield self.say(f"option_all_{key}", old=self._own(option.replaces), new=new)
        elif old:
            key = "replaces" if is_namesake else "swaps" if new else "removes"
            yield self.say(f"option_{key}", old=old, new=new)
        elif new and not is_namesake:
            yield self.say("option_gives", new=new)
        if changes := self.changes(option):
            yield f"{changes}."

    def changes(self, option: Any) -> str:
        """What it does to a squad's stats and keywords."""
        changes = []
        for field, stat, value in self._stats(option.set):
            if isinstance(value, bool):
                changes.append(stat if value else self.say("option_loses", keyword=stat))
            else:
                text = plain_value(in_short_form(field, value), self.words.locale)
                changes.append(self.say("option_sets", stat=stat, value=text))
        for field, stat, value in self._stats(option.add):
            if isinstance(value, tuple):
                changes.append(plain_value(value, self.words.locale))
                continue
            # An inch mark stays, but "Skill +1+" would not read.
            has_sign = not set(field.short or "").isdisjoint("+-−")
            change = with_minus(value if has_sign else in_short_form(field, value))
            change = self.words.locale.number(change)
            change = change if change.startswith("−") else f"+{change}"
            changes.append(self.say("option_adds", stat=stat, change=change))
        changes += map(with_minus, option.keywords)
        changes += [self.say("option_loses", keyword=one.name) for one in option.loses]
        text = ", ".join(changes)
        return text[:1].upper() + text[1:]

    def role(self, role: Any) -> Iterator[str]:
        most = None if role.per and not role.most else role.most
        if role.least or most is not None:
            key = "role_must" if role.least else "role_may"
            yield self.say(key, number=self._number(role.least, most))
        if role.least_per:
            key = "role_least_grows" if role.least else "role_least_per"
            yield self.say(key, points=role.least_per)
        if role.per:
            key = "role_most_grows" if role.most else "role_most_per"
            yield self.say(key, points=role.per)
        if role.share is not None:
            yield self.say("role_share", share=self.words.locale.percentage(role.share))

    def currency(self, currency: Any) -> Iterator[str]:
        if currency.limit or (currency.limit == 0 and not currency.per):
            yield self.say("currency_limit", number=amount_text(currency.limit, self.words.locale))
        if currency.per:
            key = "currency_grows" if currency.limit else "currency_per"
            yield self.say(key, points=currency.per)

    def _granted(self, option: Any) -> Iterator[Shown]:
        """The text of what an option puts in a unit's lists, such as its abilities."""
        for field, label, value in (*self._stats(option.set), *self._stats(option.add)):
            items = tuple(
                Parts(self.presenter.of(one), field.key, str(one), self.presenter.of(one.text))
                for one in (value if isinstance(value, tuple) else ())
                if getattr(one, "text", None)
            )
            if items:
                yield Shown(field.key, label, self.presenter.of(value), "paragraphs", items)

    def _repeats(self, group: Any, option: Any, most: int | None) -> str:
        """Readers take "one for every 5 models" to allow two alike, and "up to 2" not to."""
        if option.most_per_squad is not None or not most:
            return ""
        is_alone = len(group.of) == 1
        repeats = option in group.repeatable
        if group.per:
            return "" if repeats else self.words["option_once"]
        return self.words["option_repeats"] if repeats and most > 1 and not is_alone else ""

    def _swap(self, unit: Any, group: Any, most: int) -> str:
        """One sentence for a group that only offers a model other weapons in place of its own."""
        old = group.of[0].replaces if group.of else ()
        is_plain = all(
            option.replaces == old
            and _is_named_for_its_weapon(option)
            and not (option.for_all or option.text or self.changes(option))
            and not any(self._conditions(option))
            for option in group.of
        )
        if not (old and is_plain) or group.different or len(group.of) > _MOST_IN_A_SENTENCE:
            return ""
        if most > 1 and (unit.size.largest == 1 or group.per == 1):
            return ""
        if most > 1:
            key = "swap_several_per" if group.per else "swap_several"
        elif unit.size.largest == 1:
            key = "swap_alone"
        else:
            key = "swap_each" if group.per == 1 else "swap_per" if group.per else "swap_one"
        choices = (
            self.say("with_cost", name=self._weapons(option.gives), cost=self._cost(option))
            for option in group.of
        )
        return self.say(
            key,
            models=group.per,
            most=most,
            old=self._own(old),
            choices=self.joined("or", choices),
        )

    def _conditions(self, option: Any) -> Iterator[str]:
        if option.faction:
            yield self.say("option_factions", factions=self.joined("or", option.faction))
        if option.needs:
            yield self.say("option_needs", options=self.joined("and", option.needs))
        if option.excludes:
            yield self.say("option_excludes", options=self.joined("or", option.excludes))
        if option.only_text:
            yield self.say("option_only", condition=option.only_text.strip().rstrip("."))
        elif getattr(option, self.presenter.game.shape_of(option).by_key["only"].attribute):
            yield self.say("option_not_for_all")
        for key in ("most_per_squad", "most_per_army"):
            if (number := getattr(option, key)) is not None:
                yield self.say(f"option_{key}", number=number)

    def _cost(self, option: Any) -> str:
        costs = [self.points(option.cost)] if option.cost else []
        if option.cost_per_model:
            costs.append(self.say("per_model", cost=self.points(option.cost_per_model)))
        costs += [
            f"{amount_text(one.amount, self.words.locale)} {one.currency}" for one in option.spends
        ]
        return self.joined("and", costs) if costs else self.words["free"]

    def _number(self, least: int, most: int | None) -> str:
        if most == 1:
            return self.words["number_one"]
        if most == least:
            return str(most)
        if most is None:
            return self.say("number_at_least" if least else "number_any", least=least)
        return self.say("number_between" if least else "number_up_to", least=least, most=most)

    def _weapons(self, weapons: Sequence[Any]) -> str:
        names = [
            counted(count, one.name) if count > 1 else self.say(_article(one.name), name=one.name)
            for one, count in Counter(weapons).items()
        ]
        return self.joined("and", names)

    def _own(self, weapons: Sequence[Any]) -> str:
        """To follow "its", so with no article."""
        return self.joined("and", (counted(n, one.name) for one, n in Counter(weapons).items()))

    def _stats(self, changes: Any) -> Iterator[tuple[Any, str, Any]]:
        """Each field that an `add` or a `set` names, with its label and value."""
        for field in self.presenter.game.shape_of(changes).fields if changes else ():
            if (value := getattr(changes, field.attribute)) not in (None, ()):
                yield field, self.words.field(field), value


def cost_of(unit: Any, models: int) -> Any:
    """For a squad with no options."""
    return unit.squad_cost + unit.cost * models


def _is_named_for_its_weapon(option: Any) -> bool:
    return [weapon.name.casefold() for weapon in option.gives] == [option.name.casefold()]


def _article(name: str) -> str:
    if _LOOKS_PLURAL.search(name):
        return "some_weapons"
    return "an_weapon" if _STARTS_WITH_VOWEL.match(name) else "a_weapon"
