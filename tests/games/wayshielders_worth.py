"""What a Wayshielders card is worth, in hit points, in a scene of wayshielders_scenes.yaml.

A scene starts as a card's examples do (see rules/rehearsing.yaml), but Hero has a sword. Each d20
both succeeds and fails, weighted by its exact odds. So does a die of fear or confusion.
Other dice show their average.
"""

from dataclasses import replace
from functools import cache
from math import ceil

# In hit points. A point of Peril is worth one, and focus is worth only the damage that it stops.
STATES = {"up": 5, "down": 0, "stable": 1, "dead": -10, "gone": 0}
FAILED_TEST, THING_LEARNT, MARK, INITIATIVE = -4, 4, 1 / 5, 1 / 8
CAST = ("Hero", "Friend", "Foe", "Other")
SPARE_TIME = {"action": (0, 1), "Move": (1, 0), "whole turn": (1, 1), "no time": (0, 0)}


@cache
def outcomes(dice, sides, needs, each_face, keeps_lowest):
    """Faces of the kept die, with their chances. Faces that do the same are given as their mean."""
    groups = {}
    for face in range(1, sides + 1):
        rank = sides + 1 - face if keeps_lowest else face
        group = face if each_face else needs is not None and face >= min(20, max(2, needs))
        groups.setdefault(group, {})[face] = (rank**dice - (rank - 1) ** dice) / sides**dice
    return [
        (ceil(sum(face * odds for face, odds in group.items()) / total - 0.501), total)
        for group in groups.values()
        for total in [sum(group.values())]
    ]


def standing(delve):
    total = delve.marks * MARK + len(delve.known) * THING_LEARNT - delve.peril - 10 * delve.chaos
    for one in delve.creatures:
        if one.role == "Monster":
            total -= one.hit_points + STATES["up"] if one.state == "up" else 0
        elif one.name in CAST:  # A minion is worth only what it does.
            total += one.hit_points + STATES[one.state] + one.initiative * INITIATIVE
        if meter := one.meter:
            total -= meter.trigger.peril * (one.count - meter.start) / (meter.limit - meter.start)
    return total


class Scene:
    """The scene that is written for a card. Any other cards can be tried in its place."""

    def __init__(self, game, card, steps):
        self.game, self.rules = game, game.rules
        self.steps = [step.split(" ", 2) for step in steps.split("; ")]
        self.talent = next((one for one in game.TALENTS if one.focus is card), None)
        self.calling = getattr(self.talent or card, "class_", None)
        self.start = self.rules.scene_for(card)
        used = self.talent if self.talent and not card.is_chosen else card
        self.time = SPARE_TIME[used.takes or "action"]
        self.has_focus = any(card in one.passives + one.actives for one in game.ASPECTS)

    def worth(self, card):
        """How the party stands at the end, if Hero has a card, or None."""
        game, rules = self.game, self.rules
        held = [one for one in (card, self.talent) if one]
        improves = [card] if card and self.talent and self.talent.is_chosen else []
        improves = [one for one in improves if not one.is_chosen]
        wielded = [tuple(one for one in held if one in kind) for kind in (game.KITS, game.POWERS)]
        hero = rules.who(self.start, "Hero")
        worn = sum(getattr(one, "armor", 0) for one in held)
        hero = replace(
            hero,
            cards=(
                *(one for one in (*held, self.calling) if one and one not in improves),
                *rules.common_powers("Character"),
            ),
            focuses=tuple(improves),
            focus=hero.focus if self.has_focus else 0,
            focus_dice=hero.focus_dice if self.has_focus else None,
            defences=replace(hero.defences, armor=hero.defences.armor + worn),
            arms=tuple(
                rules.arm(game.WEAPONS[name], *wielded)
                for name in ("sword", "club", "bow", "unarmed")
            ),
        )
        self.chosen = [one for one in held if one.is_chosen][:1]
        return self.played(rules.updated(self.start, hero), 0, None)

    def played(self, delve, done, face):
        """The mean standing over every way that the rest of the scene can go."""
        while not delve.queue:
            if done == len(self.steps):
                return standing(delve)
            name, verb, word = [*self.steps[done], ""][:3]
            face = int(word) if verb == "rolls" else face
            delve, done = self.staged(replace(delve, turn=name, log=()), name, verb, word), done + 1
        answer = self.rules.answered(delve, delve.queue[0])
        event = answer.event
        is_failure = event.kind.id == "fail" and self.steps[done - 1][1] == "tests"
        return FAILED_TEST * (is_failure and not answer.stopped) + sum(
            odds * self.played(self.rules.resolved(delve, answer, rolled), done, face)
            for rolled, odds in self.rolls(answer, face)
        )

    def rolls(self, answer, face):
        event, kind = answer.event, answer.event.kind
        if answer.stopped or not event.dice:
            return [(0, 1)]
        if fixed := event.face or (event.dice.sides == 20 and face):
            return [(fixed, 1)]
        needs = event.against - event.bonus if kind.id in ("attack", "test", "reroll") else None
        must_reach_nerve = kind.id == "hit" and getattr(event.card, "shakes", None) is not None
        each_face = must_reach_nerve or kind.id in ("stray", "treasure", "chaos")
        return outcomes(event.dice.dice, event.dice.sides, needs, each_face, kind.keeps_lowest)

    def staged(self, delve, name, verb, word):
        """The delve with a step's events in its queue. Most verbs are the game's own cues."""
        game, rules = self.game, self.rules
        me, other = rules.who(delve, name), rules.who(delve, word or name)

        def chooses(power, target):
            return (rules.choice(me, game.POWERS[power], target),)

        if verb == "as":  # It is this monster.
            monster = rules.spawn(game.MONSTERS[word])
            return rules.updated(delve, replace(monster, name=name, melee=me.melee))
        if verb == "uses":  # In the time that the card takes. An unused action is an attack.
            me, events = replace(me, moves=self.time[0], actions=self.time[1]), ()
            for card in self.chosen:
                targets = sorted(
                    rules.candidates(delve, me, card), key=lambda one: one.name != word
                )
                events = tuple(rules.choice(me, card, one) for one in targets[:1])
            events += chooses("attack", rules.who(delve, "Foe")) if delve.fighting else ()
        elif verb == "sends":  # Its minions go for somebody.
            minions = [one for one in delve.creatures if one.name not in CAST]
            return self.staged(delve, minions[0].name, "hunts", word) if minions else delve
        elif verb in ("hunts", "presses"):  # It goes for somebody in a whole turn, or in time left.
            closes = chooses("close_in", other) if rules.in_hand(me).range == "melee" else ()
            events = chooses("recover", me) + closes + chooses("attack", other) * 2
            if verb == "hunts":
                start = rules.expire(("round",), name) + rules.happen("turn", me)
                events = start + events + rules.happen("end_turn", me)
        else:
            me = (
                replace(me, moves=1, actions=1)
                if verb in ("plays", "attacks", "joins", "reads")
                else me
            )
            return game.CUES[verb].stages(rules.updated(delve, me), me, word)
        return rules.cued(rules.updated(delve, me), me, events)


def choosable(game):
    """Each card that a player may choose, with the rivals that could be taken in its place."""
    for talent in game.TALENTS:
        yield talent, [one for one in talent.class_.talents if one.role == talent.role]
        yield talent.focus, []
    for spell in game.SPELLS:
        alike = [one for one in game.SPELLS if one.purpose == spell.purpose]
        yield spell, [one for one in alike if one.cantrip == spell.cantrip]
    for rivals in (game.KITS, game.TIES, game.BACKGROUNDS):
        yield from ((one, rivals) for one in rivals)
    for kit in game.KITS:
        yield from ((one, kit.options) for one in kit.options)
    powers = [one for aspect in game.ASPECTS for one in aspect.passives + aspect.actives]
    yield from ((one, []) for one in (*game.CLASSES, *powers, *game.ITEMS))


def gains(game, card, rivals, steps):
    """What a card gains in its scene: over having no card, and over each rival."""
    scene = Scene(game, card, steps)
    own = scene.worth(card)
    others = [one for one in rivals if one is not card and not one.by_hand]
    return {one.name if one else None: own - scene.worth(one) for one in (None, *others)}
