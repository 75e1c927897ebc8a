"""Plays The Keeper of the Ford: python examples/play_arthurian.py [SEED]

Every rule and card comes from the package. This program moves the models, as points on a field
with no thickets, and makes the players' choices. They issue no challenges.
"""

import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from math import ceil
from random import Random

import arthurian as game
from arthurian import constants, rules

EDGE = constants.table_size / 2
ROWS = ((constants.muster_depth - EDGE) * 1j, 3j)  # Where the travellers and the keepers muster.


@dataclass(eq=False)
class Piece:
    model: game.Model
    keeper: bool
    rank: int  # Its place in its warband.
    at: complex  # In inches from the ford. The keepers' edge is at EDGE * 1j.

    def gap(self, other: "Piece") -> int:
        inches = abs(self.at - other.at) - 1.01  # A base is an inch across.
        return ceil(inches) if inches > 0 else 0

    def back_from(self, other: "Piece", inches: float) -> None:
        self.at += (self.at - other.at) / (abs(self.at - other.at) or 1) * inches


class Table:
    quest = game.QUESTS["the_keeper_of_the_ford"]

    def __init__(self, bands: list[game.Warband], rng: Random, say: Callable[[str], None]) -> None:
        self.rng, self.say, self.day = rng, say, rules.dawn(self.quest)
        self.pieces = [
            Piece(rules.muster(who, self.day, rng=rng), keeper, n, ROWS[keeper] + n * (-1) ** n)
            for keeper in (False, True)
            for n, who in enumerate(bands[keeper].members)
        ]

    def around(self, me: Piece, foes: bool = False) -> list[Piece]:
        """Its friends, or its foes, that are still in play, nearest first."""
        side = [p for p in self.pieces if (p.keeper != me.keeper) == foes and p.model.present]
        return sorted([p for p in side if p is not me], key=lambda p: abs(p.at - me.at))

    def see(self, me: Piece) -> game.Model:
        """Its model, told where it stands."""
        ours = [game.Friend(p.model.character, p.model.pack, me.gap(p)) for p in self.around(me)]
        engaged = any(me.gap(foe) == 0 for foe in self.around(me, True)[:1])
        if (tuple(ours), engaged) != (me.model.friends, me.model.engaged):
            me.model = replace(me.model, friends=tuple(ours), engaged=engaged)
        return me.model

    def put(self, me: Piece, new: game.Model) -> None:
        """Keeps a rule's answer, and tells what it changed."""
        old, me.model = me.model, new
        if news := new is not old and rules.news(old, new):
            self.say(f"    {new.character.name}: {', '.join(news)}.")
        for friend in self.around(me) if old.fighting and not new.fighting else ():
            if rules.shakes(new, me.gap(friend)):
                self.put(friend, rules.test_nerve(self.see(friend), self.day, rng=self.rng).model)

    def tell(self, me: Piece, does: str, other: Piece, outcome: game.Outcome) -> bool:
        name, whom = me.model.character.name, other.model.character.name
        self.say(f"  {name} {does} {whom}{'' if outcome.done else ', in vain'}.")
        self.day = outcome.day or self.day
        self.put(me, outcome.model)
        self.put(other, outcome.other)
        other.back_from(me, outcome.inches)
        me.back_from(other, outcome.free_move)
        return outcome.done

    def options(self, me: Piece) -> Iterator[tuple[game.Action, Piece, str]]:
        """Its actions worth taking, and on whom: friends first, then the nearest foes."""
        groups = {"friend": self.around(me), "foe": self.around(me, True), "self": [me]}
        for whom, other in ((key, p) for key in groups for p in groups[key]):
            actions = rules.wise_actions(me.model, other.model, whom, me.gap(other), self.day)
            yield from ((one, other, whom) for one in self.rng.sample(actions, len(actions)))

    def move(self, me: Piece, hasty: bool) -> None:
        model, foes, day = self.see(me), self.around(me, True), self.day
        may_leave = not me.keeper and rules.may(model, "leave", self.side(True)[0], day=day)
        dash = not me.keeper and (hasty or (may_leave and not model.engaged and me.at.imag > 0))
        if not rules.may(model, "move") or (model.engaged and not dash):
            return self.put(me, rules.stand(model) if rules.may(model, "stand") else model)
        if model.engaged:
            left = rules.leave_fight(model, self.see(foes[0]), day, rng=self.rng)
            if not self.tell(me, "breaks from", foes[0], left):
                return
        joined = any(foe.model.engaged for foe in foes)
        bold = dash or rules.is_fighter(model) or (joined and not any(self.options(me)))
        ground = rules.ground_at(int(me.at.real), int(me.at.imag), day)
        moved = rules.move(me.model, bold and rules.may(model, "run", day=day), ground)
        # A knight rides with its fighters, and is not the first into the fight.
        escort = [p for p in self.around(me) if rules.is_fighter(p.model)] if model.knight else []
        bold = bold and (dash or joined or not escort)
        if (
            bold
            and not dash
            and self.charge(me, moved, sorted(foes, key=lambda p: -p.model.knight))
        ):
            return
        if not me.keeper and (bold or escort or me.at.imag < -constants.near):
            limit = EDGE if bold or not escort else max(me.at.imag, escort[0].at.imag - 2)
            me.at = complex(me.at.real, min(limit, me.at.imag + moved.inches))
            self.put(me, replace(moved.model, away=may_leave and me.at.imag >= EDGE))

    def charge(self, me: Piece, moved: rules.MoveResult, foes: list[Piece]) -> bool:
        """Charges the first of those foes that it can."""
        for foe in foes:
            if me.gap(foe) <= moved.inches and rules.may(me.model, "charge", foe.model):
                arrived = self.tell(me, "charges", foe, rules.charge_at(moved.model, foe.model))
                me.back_from(foe, (1 if arrived else 2) - abs(me.at - foe.at))
                self.see(foe)
                return True
        return False

    def act(self, me: Piece) -> None:
        for action, other, whom in self.options(me):
            scene = me.model, action, other.model, whom, me.gap(other), self.day
            self.tell(me, action.told, other, rules.take_action(*scene, rng=self.rng))
            return
        near = [p for p in self.around(me) if rules.may(me.model, "hearten", p.model, me.gap(p))]
        near.sort(key=lambda p: p.model.pack.spades)
        for n, new in enumerate(rules.rally(me.model, [p.model for p in near], rng=self.rng)):
            self.put(near[n], new)

    def fight(self, me: Piece, *crowd: Piece) -> None:
        foe = max(crowd, key=lambda p: p.model.now.prowess)
        pair = rules.ready(me.model, self.day), rules.ready(foe.model, self.day)
        met = rules.clash(*pair, 0, len(crowd) - 1, rng=self.rng)
        self.tell(me, "fights", foe, game.Outcome(met.outcome == "won", met.model, met.foe))
        me, foe = (foe, me) if met.outcome == "lost" else (me, foe)
        if met.outcome != "tied":
            for guard in self.around(foe) if foe.model.knight else ():
                foe = guard if rules.may(guard.model, "step_in", foe.model, guard.gap(foe)) else foe
            blow = rules.winning_blow(self.see(me), self.see(foe), self.day, rng=self.rng)
            self.tell(me, f"swings a {me.model.weapon.name.lower()} at", foe, blow)

    def side(self, keeper: bool) -> tuple[game.Model, ...]:
        return tuple(p.model for p in self.pieces if p.keeper == keeper)

    def play(self, hasty: bool = False) -> str:
        """Plays to the end. Hasty travellers make for the far edge from the first turn."""
        while not (winner := self.quest.winner(self.side(False), self.side(True), self.day)):
            self.turn(hasty)
        return winner

    def turn(self, hasty: bool) -> None:
        keepers_first = rules.wins_initiative(self.side(True), self.side(False), rng=self.rng)
        self.say(f"Turn {self.day.turn}{', in rain' if self.day.rain else ''}")
        for me in (playing := [p for p in self.pieces if p.model.present]):
            start = rules.start_turn(me.model, me.keeper == keepers_first, self.day)
            keepers_first, self.day = me.keeper == start.done, start.day or self.day
            self.put(me, start.model)
        playing.sort(key=lambda p: (p.model.knight, p.rank, p.keeper != keepers_first))
        for me in playing:
            self.move(me, hasty)
        for me in [p for p in playing if p.model.present and not self.see(p).engaged]:
            self.act(me)
        here = [p for p in playing if p.model.present]
        touching = [[here.index(p) for p in self.around(a, True) if not a.gap(p)] for a in here]
        for fight in rules.split_crowds([tuple(foes) for foes in touching]):
            if all(here[n].model.fighting for n in fight[:2]):
                self.fight(*(here[n] for n in fight if here[n].model.fighting))
        for me in (p for p in playing if not p.model.away):
            self.put(me, rules.end_turn(self.see(me), self.day))
        self.day = replace(self.day, turn=self.day.turn + 1)


if __name__ == "__main__":
    rng = Random(int(sys.argv[1]) if sys.argv[1:] else None)
    bands = rng.sample(list(game.WARBANDS), 2)
    print(f"{bands[0].name} comes to the ford. {bands[1].name} keeps it.")
    print(f"{bands[Table(bands, rng, print).play() == 'second'].name} wins.")
