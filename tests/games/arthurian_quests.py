"""The example program's table, with players for the two quests that it leaves out.

In both, the eloquent make for the centre and parley, and the other fighters charge. Nobody attacks
a stranger or meddles in the duel.
"""

import runpy
from dataclasses import replace

from support import REPOSITORY

PROGRAM = REPOSITORY / "examples/play_arthurian.py"


def tables(game):
    """The table of each quest, by the quest's id. The package must be imported already."""
    program = runpy.run_path(str(PROGRAM))
    Ford, Piece, edge = program["Table"], program["Piece"], program["EDGE"]
    rules, constants = game.rules, game.constants

    class Meeting(Ford):
        def __init__(self, *arguments):
            super().__init__(*arguments)
            for me in self.pieces:
                me.at = complex(
                    me.at.real, self.home(me).imag * (1 - constants.muster_depth / edge)
                )

        def home(self, me):
            return complex(me.at.real, edge if me.keeper else -edge)

        def stranger(self, id, keeper, at):
            return Piece(rules.muster(game.CHARACTERS[id], self.day, rng=self.rng), keeper, 0, at)

        def speaks(self, me):
            return me.model.now.charm > constants.ordinary_stat

        def pace(self, me, running):
            return rules.move(me.model, running and rules.may(me.model, "run", day=self.day))

        def go(self, me, goal, short_of=0):
            """Walks if that is enough, and otherwise runs. Says whether it is there."""
            inches = abs(goal - me.at) - short_of
            if inches > 0.01:
                moved = self.pace(me, inches > self.pace(me, False).inches)
                me.at += (goal - me.at) / abs(goal - me.at) * min(inches, moved.inches)
                self.put(me, moved.model)
                return moved.inches >= inches
            return True

        def move(self, me, hasty):
            model = self.see(me)
            if model.engaged or not rules.may(model, "move"):
                self.put(me, rules.stand(model) if rules.may(model, "stand") else model)
            elif not self.errand(me):
                foes = sorted(self.around(me, True), key=lambda p: -p.model.prize)
                fights = rules.is_fighter(model) or not any(self.options(me))
                if foes and fights and not self.charge(me, self.pace(me, True), foes):
                    self.go(me, foes[0].at, 2)

    class Chapel(Meeting):
        quest = game.QUESTS["the_chapel_in_the_waste"]

        def __init__(self, *arguments):
            super().__init__(*arguments)
            self.hermit = self.stranger("sir_baudwin_the_penitent", False, 0j)
            self.heard = [0, 0]
            self.cup, self.loose = 0j, False

        def persuaded(self):
            return max(self.heard) >= self.quest.amount

        def errand(self, me):
            if me.model.prize:
                if self.go(me, self.home(me)):
                    me.model = replace(me.model, away=True)
                self.cup = me.at
            elif not self.persuaded():
                if not self.speaks(me):
                    return False
                self.go(me, self.hermit.at, constants.near)
            elif any(p.model.prize for p in self.pieces):
                return False
            elif self.loose or self.heard[me.keeper] >= self.quest.amount:
                if self.go(me, self.cup, 1):
                    me.model, self.loose = replace(me.model, prize=True), True
            else:
                return False
            return True

        def act(self, me):
            hermit = self.hermit.model
            if self.persuaded() or not rules.may(me.model, "parley", hermit, me.gap(self.hermit)):
                return super().act(me)
            hurt = any(model.pack.suffered for model in self.side(not me.keeper))
            said = rules.parley(me.model, hermit, self.day, drew_blood=hurt, rng=self.rng)
            self.heard[me.keeper] += said.done

    class Quarrel(Meeting):
        quest = game.QUESTS["a_quarrel_for_love"]

        def __init__(self, *arguments):
            super().__init__(*arguments)
            self.nobles = [
                self.stranger("perrin_of_the_marches", False, -0.5j),
                self.stranger("isaut_of_lyonesse", True, 0.5j),
            ]

        def side(self, keeper):
            return (*super().side(keeper), self.nobles[keeper].model)

        def errand(self, me):
            """The most learned stands by to bind its noble's wounds."""
            if all(p.model.now.education < me.model.now.education for p in self.around(me)):
                self.go(me, self.nobles[me.keeper].at, 1)
            elif self.speaks(me):
                self.go(me, 0j, self.quest.inches / 2 - 0.5)
            else:
                return False
            return True

        def act(self, me):
            ours, theirs = self.nobles[me.keeper], self.nobles[not me.keeper]
            if rules.may(me.model, "bind", ours.model, me.gap(ours)):
                ours.model = rules.treat(me.model, ours.model, rng=self.rng).other
            elif abs(me.at) <= self.quest.inches / 2 and rules.may(me.model, "parley"):
                said = rules.parley(me.model, theirs.model, self.day, rng=self.rng)
                theirs.model = said.other
            else:
                super().act(me)

        def turn(self, hasty):
            super().turn(hasty)
            if all(noble.model.fighting for noble in self.nobles):
                first, second = (noble.model for noble in self.nobles)
                one, other = self.rng.choices(list(game.GUARDS), k=2)
                met = rules.cross_swords(first, one, second, other, self.day, rng=self.rng)
                for noble, model in zip(self.nobles, (met.model, met.other), strict=True):
                    noble.model = rules.end_turn(model, self.day)

    return {table.quest.id: table for table in (Ford, Chapel, Quarrel)}
