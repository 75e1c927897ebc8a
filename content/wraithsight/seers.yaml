# What any seer may choose from. The seers themselves are in factions/.
grades:
  - {name: Acolyte, options: 1}
  - {name: Priest, repertoire: 7, options: 2}
  - {name: High Seer, repertoire: 8, options: 3}

affinities:
  - name: Fire
    seer: The seer's spells that have Damage gain 1 Calibre.
    focus: When this model destroys an enemy with a weapon, gain a magic point, once a turn.
    flavour: Whatever burns was only ever fuel.
  - name: Water
    seer: When you tap, the seer may give up one of the points gained to regain 1 Essence.
    focus: This model may break away without losing its action, and Warriors do not attack it.
    flavour: Give way, go round, come back.
  - name: Air
    seer: The seer's spells have 3″ more Range.
    focus: This model has 2 more Speed and is Flying.
    flavour: Distance is a habit of people who walk.
  - name: Earth
    seer: The seer wins tied roll-offs for nodes and cannot be pushed.
    focus: This model has 2 more Defence while it is within 3″ of a node you control.
    flavour: The nodes were in the ground before anyone had a name for them.

options:
  - name: Charged Reliquary
    points: 6
    text: The seer starts with 2 more magic points.
  - name: Scrying Glass
    points: 4
    text: The seer has 6 more Sight and sees through soft terrain as if it were not there.
  - name: Bandolier
    points: 3
    text: Each of your support units starts with an ammunition token.
  - name: Iron Crown
    points: 4
    text: The seer has 2 more Willpower.
  - name: Second Thought
    points: 5
    text: Once a game, shift your focus again at the end of any friendly model's activation.
  - name: Warding Knot
    points: 5
    text: Once a game, make an enemy reroll a casting roll that passed.
