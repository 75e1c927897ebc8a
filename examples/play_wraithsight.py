"""Plays Wraithsight on open ground between two sample forces: python play_wraithsight.py [SEED]

Every rule and card comes from the package. This program only chooses, and not cleverly.
"""

import sys
from collections.abc import Callable
from math import dist
from random import Random

from wraithsight import FORCES, SCENARIOS, SPELLS, Battle, Model, Spot, rules


def apart(one: Spot, other: Spot) -> float:
    return dist((one.east, one.north), (other.east, other.north))


def towards(start: Spot, goal: Spot, inches: int) -> Spot:
    share = min(1, inches / (apart(start, goal) or 1))
    east, north = (goal.east - start.east) * share, (goal.north - start.north) * share
    return Spot(start.east + round(east), start.north + round(north))


class Game:
    def __init__(self, battle: Battle, rng: Random, say: Callable[[str], None] = print) -> None:
        self.now, self.rng, self.say = battle, rng, say

    def do(self, who: int, deed: str, after: Battle) -> None:
        """Moves on to `after`, and tells what became of each model."""
        news = [f"{after.models[who].profile.name} {deed}"]
        for old, new in zip(self.now.models, after.models, strict=False):
            if old is not new:
                change = new.essence + new.resilience - old.essence - old.resilience
                marks = [one.source.name for one in new.marks[len(old.marks) :]]
                told = "gone" if new.gone else ", ".join([f"{change:+}"] * bool(change) + marks)
                news += [f"{new.profile.name}: {told}"] * bool(told)
        self.say(f"  {'. '.join(news)}.")
        self.now = after

    def nearest(self, who: int, enemies: bool = True) -> list[Model]:
        me = self.now.models[who]
        found = (one for one in self.now.present if (one.side != me.side) == enemies)
        return sorted(found, key=lambda one: apart(one.at, me.at))

    def move(self, who: int, running: bool = False) -> None:
        """A fighter goes for a near enemy. Anyone else heads for a node, while it is safe."""
        me, foe = self.now.models[who], self.nearest(who)[0]
        nodes = [node.at for node in self.now.nodes if node.holder != me.side] or [foe.at]
        goal = min(nodes, key=lambda at: apart(at, me.at) + 6 * self.rng.random())
        gap, is_fighter = apart(me.at, foe.at), me.profile.weapons[0].use == "melee"
        if is_fighter and not me.is_seer and gap < me.profile.speed + 3 and not running:
            goal = towards(foe.at, me.at, 1)
        is_bold = me.is_wraith or is_fighter
        if rules.enemies_near(self.now, me, 11 if me.is_seer else 1 if is_bold else 7):
            return
        for inches in range(int(rules.pace(self.now, who, goal, running).inches), 0, -1):
            to = towards(me.at, goal, inches)
            is_free = all(one.at != to for one in self.now.present)
            if is_free and rules.may_move(self.now, who, to, running):
                after = rules.move(self.now, who, to, running, rng=self.rng)
                return self.do(who, f"{'runs' if running else 'moves'} to {to}", after)

    def attack(self, who: int) -> None:
        for weapon in self.now.models[who].profile.weapons:
            for foe in self.nearest(who)[: 3 if weapon.use == "gun" else 1]:
                can_hurt = rules.can_hurt(
                    weapon, foe.is_wraith, bool(self.now.models[who].ammunition)
                )
                if can_hurt and rules.may_attack(self.now, who, foe.number, weapon):
                    after = rules.fight(self.now, who, foe.number, weapon, rng=self.rng)
                    self.do(who, f"attacks {foe.profile.name} with {weapon.name}", after)
                    break

    def use(self, who: int) -> None:
        """Uses what it can, but keeps half its Essence, and stays on the table unless hurt."""
        for power in self.now.models[who].in_use:
            me, cost = self.now.models[who], getattr(power, "cost", None) or 0
            keeps_half = 2 * (me.essence - cost) >= me.profile.rank
            is_cheap = power.aim and not power.by_hand and keeps_half
            is_late = me.acted and power.lasts == "activation"
            is_due = is_cheap and not is_late and rules.enemies_near(self.now, me, 12)
            if is_due and rules.targets(self.now, who, power):
                after = rules.use(self.now, who, power, rng=self.rng)
                if me.is_hurt or not after.models[who].gone:
                    self.do(who, f"uses {power.name}", after)

    def cast(self, who: int) -> None:
        """Tries one spell, if any reaches a model of the side that it is meant for."""
        friends = self.nearest(who, enemies=False)[:3]
        donor = next((one.number for one in friends if one.is_wraith), None)
        for spell in self.rng.sample([one for one in SPELLS if not one.by_hand], 12):
            if rules.may_cast(self.now, who, spell, donor):
                whom = self.rng.choice(friends if spell.aim == "side" else self.nearest(who)[:2])
                if rules.caught(self.now, who, spell, whom.number):
                    after = rules.cast_spell(
                        self.now, who, spell, whom.number, donor=donor, rng=self.rng
                    )
                    return self.do(who, f"casts {spell.name} at {whom.profile.name}", after)

    def summon(self, who: int) -> None:
        me, foe = self.now.models[who], self.nearest(who)[0]
        anchors = [me.at] + [node.at for node in self.now.nodes if node.holder == me.side]
        for wraith in self.rng.choices(self.now.sides[me.side].force.repertoire, k=8):
            if wraith.cost > self.now.sides[me.side].points + 1:  # too dear even with a discount
                continue
            for anchor in self.rng.sample(anchors, len(anchors)):
                at = towards(anchor, foe.at, self.rng.randint(1, 3))
                if rules.summoning(self.now, who, wraith, at).allowed:
                    after = rules.summon_at(self.now, who, wraith, at)
                    self.do(who, f"summons {wraith.name} at {at}", after)
                    break

    def trick(self, who: int) -> None:
        """Spends a weak friend on this model, if the faction knows how."""
        for friend in (one for one in self.nearest(who, enemies=False)[1:4] if one.essence < 3):
            is_spare = friend.is_hurt or not friend.is_wraith
            if is_spare and rules.may_sacrifice(self.now, who, friend.number):
                after = rules.make_sacrifice(self.now, who, friend.number)
                return self.do(who, f"devours {friend.profile.name}", after)
            for into in rules.conjunctions(self.now, who, friend.number)[-1:]:
                after = rules.conjoin(self.now, who, friend.number, into)
                return self.do(who, f"conjoins into {into.name}", after)

    def activate(self, who: int) -> None:
        wraiths = [one for one in self.nearest(who, enemies=False) if one.is_wraith and one.is_hurt]
        focus = max(wraiths, key=lambda one: one.profile.rank, default=self.now.models[who])
        self.now = rules.activate(self.now, who, focus.number)
        for step in (self.trick, self.move, self.use, self.attack, self.use, self.rest):
            if not (self.now.models[who].gone or self.now.is_over):
                step(who)
        self.now = rules.end_activation(self.now)

    def rest(self, who: int) -> None:
        """Whatever is left to do after moving and fighting."""
        me = self.now.models[who]
        if not me.acted:
            self.move(who, running=True)
        if not me.is_wraith:
            if self.now.sides[me.side].points > 3 and rules.enemies_near(self.now, me, 12):
                self.cast(who)
            for friend in self.nearest(who, enemies=False):
                is_short = friend.is_support and not friend.ammunition
                is_due = is_short and rules.enemies_near(self.now, friend, 10)
                if is_due and rules.alchemy(self.now, who, friend.number).allowed:
                    after = rules.make_ammunition(self.now, who, friend.number)
                    self.do(who, f"arms {friend.profile.name}", after)
        if me.is_seer and not self.now.is_over:
            self.summon(who)
        elif me.is_hurt and rules.may_return(self.now, who):
            self.do(who, "returns", rules.send_home(self.now, who))

    def play(self) -> str:
        while not self.now.is_over:
            self.now = rules.begin_turn(self.now, self.rng.random() < 0.5, rng=self.rng)
            side = self.now.sides[self.now.side]
            self.say(f"Round {self.now.round}: {side.force.name}, {side.points} magic points.")
            while True:
                waiting = [
                    one
                    for one in self.now.present
                    if one.side == self.now.side and not one.activated
                ]
                if self.now.is_over or not waiting:
                    break
                self.activate(waiting[0].number)
            leader = int(self.now.sides[1].score > self.now.sides[0].score)
            node = max(self.now.nodes, key=lambda node: node.holder == leader)
            self.now = rules.end_turn(self.now, self.now.nodes.index(node), rng=self.rng)
        names = {"us": self.now.sides[0].force.name, "them": self.now.sides[1].force.name}
        winner = names.get(rules.victor(self.now), "Nobody")
        self.say(f"{winner} wins. Score: {self.now.sides[0].score} to {self.now.sides[1].score}.")
        return winner


if __name__ == "__main__":
    rng = Random(int(sys.argv[1]) if sys.argv[1:] else None)
    scenario, (first, second) = rng.choice(list(SCENARIOS)), rng.sample(list(FORCES), 2)
    print(f"{scenario.name}: {first.name} against {second.name}.")
    Game(rules.set_up(scenario, first, second), rng).play()
