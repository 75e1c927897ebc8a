"""The games' named rules as a programmer would write them, with the same checks on inputs."""

from dataclasses import dataclass
from fractions import Fraction

import icepool

AVERAGING = (2, 3, 3, 4, 4, 5)


@dataclass(frozen=True, slots=True)
class Casting:
    total: int
    level: int
    depleted: int
    chaos: bool
    corruption: bool


@dataclass(frozen=True, slots=True)
class Peril:
    peril: int
    chaos: int
    check: bool


def chances(die):
    whole = die.denominator()
    return {outcome: Fraction(ways, whole) for outcome, ways in die.items()}


def burst_firepower(firepower, hits):
    if firepower < 0 or hits < 0:
        raise ValueError
    return sum(firepower + earlier for earlier in range(hits))


def dealt(damage, armour, hits):
    firepower = burst_firepower(damage.firepower, hits)
    slots = sorted(
        (layer.defence for layer in armour for _ in range(layer.integrity)), reverse=True
    )
    each, extra = divmod(firepower, len(slots))
    return [(each + (place < extra), defence) for place, defence in enumerate(slots[:firepower])]


def wounds(damage, armour, hits=1, *, rng):
    return sum(
        sum(rng.randint(1, 10) for _ in range(dice)) + damage.calibre >= defence
        for dice, defence in dealt(damage, armour, hits)
    )


def wounds_odds(damage, armour, hits=1):
    rolls = dealt(damage, armour, hits)
    return chances(sum(dice @ icepool.d10 + damage.calibre >= defence for dice, defence in rolls))


def sight_blocked(target_rank, between):
    if target_rank < 1:
        raise ValueError
    return sum(between) >= target_rank


def tap(points, skill, nodes):
    if points < 0 or skill < 1 or nodes < 0:
        raise ValueError
    return min(2 * skill, points + max(nodes, 3))


def add_peril(peril, chaos, amount):
    if peril < 0 or chaos < 0 or amount < 0:
        raise ValueError
    return (
        Peril(0, chaos + 1, True) if peril + amount >= 10 else Peril(peril + amount, chaos, False)
    )


def best_of(dice, sides, *, rng):
    if dice < 1 or sides < 2:
        raise ValueError
    return max(rng.randint(1, sides) for _ in range(dice))


def best_of_odds(dice, sides):
    return chances(icepool.d(sides).highest(dice))


def aspect_ranks(levels, level):
    if not 1 <= level <= 20:
        raise ValueError
    gains = [gain.split()[0] for row in levels.rows[:level] for gain in row.aspects]
    return tuple(gains.count(place) for place in ("first", "second", "third"))


def resolved(faces, caster, bonus):
    total, alike = sum(faces) + bonus, max(faces.count(face) for face in faces)
    level = sum(total >= least for least in (2, 8, 14, 20))
    depleted = sum(face >= caster.lost_on for face in faces)
    exposed = not caster.sheltered
    return total, level, depleted, alike >= 2 and exposed, alike >= 3 and exposed


def cast(dice, caster, bonus=0, *, rng):
    if not 1 <= dice <= 4:
        raise ValueError
    return Casting(*resolved([rng.randint(1, 6) for _ in range(dice)], caster, bonus))


def cast_odds(dice, caster, bonus=0):
    pool = icepool.d6.pool(dice).expand()
    found = chances(pool.map(lambda faces: resolved(faces, caster, bonus), star=False))
    return {Casting(*outcome): chance for outcome, chance in found.items()}


def passes(stat, sides, *, rng):
    if stat < 0 or sides < 2:
        raise ValueError
    return rng.randint(1, sides) <= stat


def passes_odds(stat, sides):
    return chances(icepool.d(sides) <= stat)


def penetrates(strength, toughness, armour, *, rng):
    if strength < 0 or toughness < 0 or armour < 0:
        raise ValueError
    return rng.randint(1, 8) + strength > toughness + armour


def penetrates_odds(strength, toughness, armour):
    return chances(icepool.d8 + strength > toughness + armour)


def melee_factor(disciplined, *, rng):
    return (rng.choice(AVERAGING) if disciplined else rng.randint(1, 6)) - rng.choice(AVERAGING)


def melee_die(disciplined):
    averaging = icepool.Die(AVERAGING)
    return (averaging if disciplined else icepool.d6) - averaging


def melee_factor_odds(disciplined):
    return chances(melee_die(disciplined))


def missile_factor(disciplined, *, rng):
    return max(-1, min(1, melee_factor(disciplined, rng=rng)))


def missile_factor_odds(disciplined):
    return chances(melee_die(disciplined).clip(-1, 1))


def casualties(chart, factor, figures):
    if not 1 <= figures <= len(chart.columns):
        raise ValueError
    return chart.cells[max(chart.rows[0], min(chart.rows[-1], factor)) - chart.rows[0]][figures - 1]


def blow(ours, theirs):
    if ours < 0 or theirs < 0:
        raise ValueError
    return "none" if ours <= theirs else "kill" if ours >= 2 * theirs else "wound"


def shoot(shooter, weapon, target, distance, *, rng):
    shooting = shooter.keywords + weapon.keywords
    face = rng.randint(1, 6)
    if face == 1 and any(keyword.id == "keen" for keyword in shooting):
        face = rng.randint(1, 6)
    if face + to_hit(shooting, target, distance) < shooter.skill:
        return 0
    harm = weapon.harm
    for keyword in shooting:
        if keyword.id == "blast":
            harm += keyword.dice.roll(rng)
    return after_toughness(harm, target)


def to_hit(shooting, target, distance):
    bonus = 0
    for keyword in shooting:
        if keyword.id == "point_blank" and distance <= 6:
            bonus += 1
    for keyword in target.keywords:
        if keyword.id == "shrouded":
            bonus -= 1
    return bonus


def after_toughness(harm, target):
    for keyword in target.keywords:
        if keyword.id == "tough":
            harm = max(1, harm - keyword.number)
    return harm


def shoot_odds(shooter, weapon, target, distance):
    shooting = shooter.keywords + weapon.keywords
    face = icepool.d6
    if any(keyword.id == "keen" for keyword in shooting):
        face = face.reroll([1], depth=1)
    harm = icepool.Die([weapon.harm])
    for keyword in shooting:
        if keyword.id == "blast":
            harm += sum(count @ icepool.d(sides) for count, sides, *_ in keyword.dice.terms)
    hit = face + to_hit(shooting, target, distance) >= shooter.skill
    return chances(hit.if_else(harm.map(lambda one: after_toughness(one, target)), 0))
