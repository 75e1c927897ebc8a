from random import Random

import barrow as game
from barrow import rules

omens = game.TABLES["omens"]
assert (omens.lookup(14).text, omens.roll(2, rng=Random(1)).text) == (
    "Footsteps.",
    "Dripping water.",
)
assert (rules.split(7).each, rules.split(7, ways=4).left) == (3, 3)
assert game.CHARTS["reach"]["sling", "far"] == 2
assert game.SPELLS["grave_frost"].effects[0].effects == (game.Effect("might", -1),)
