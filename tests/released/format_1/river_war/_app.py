from fractions import Fraction
from random import Random

import river_war as game
from river_war import checks, odds, rules

pole, punt = game.WEAPONS["pole"], game.UNITS["punt"]
assert odds.sinks(pole, punt) == {False: Fraction(5, 8), True: Fraction(3, 8)}
rng = Random(1)
assert sum(rules.sinks(pole, punt, rng=rng) for _ in range(100)) == 43
fair = game.Army(name="Fair", limit=8, squads=(game.Squad(punt, 2),))
greedy = game.Army(name="Greedy", limit=8, squads=(game.Squad(punt, models=3),))
assert checks.judge(fair) == ()
assert [problem.message for problem in checks.judge(greedy)] == ["Greedy is over its limit."]
assert game.OPTIONS["sweeps"].cost == Fraction(3, 2)
