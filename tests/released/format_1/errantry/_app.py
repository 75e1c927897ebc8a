import errantry as game
from errantry import checks

bran = game.Hero(name="Sir Bran", skill=4, mounted=True)
assert (bran.worth, checks.judge(bran)) == (11, ())
assert checks.judge(game.Band(name="Strays", members=(bran, game.HEROES["squire"]))) == ()
