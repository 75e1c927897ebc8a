abilities:
  - name: Thunderous Charge
    style: Saddle
    text: When you charge on horseback and win, a foe on foot falls prone before you strike.
  - name: Ride Through
    style: Saddle
    text: After a fight on horseback that you did not lose, you may at once move 4 inches away, with no test.
  - name: Iron Seat
    style: Saddle
    text: Your tests to stay in the saddle are a step easier, and you land on your feet when you fall.

  - name: Riposte
    style: Blade
    text: When you tie a fight or a pass with a sword in hand, your foe discards 2 spades.
  - name: Battle Fury
    style: Blade
    text: Before a fight you may discard up to 3 spades. Gain as much Prowess for that fight.
  - name: Hold the Gate
    style: Blade
    text: If you did not move this turn, your foes gain nothing from helpers or from charging.

  - name: Patient Eye
    style: Greenwood
    text: If you did not move this turn, your shot is a step easier.
  - name: Woodwise
    style: Greenwood
    text: Rough ground does not slow you, and shooting does not bring you out of hiding.
  - name: Hit and Run
    style: Greenwood
    text: After you shoot you may move 3 inches, but not to touch a foe.

  - name: Shield-bearer
    style: Retinue
    text: When a blow is struck at a friend within 2 inches, you may take it instead.
  - name: Leechcraft
    style: Retinue
    text: When you bind wounds, the patient also regains 2 hearts. You may treat the dead of this turn, who rise prone with 2.
  - name: Rallying Cry
    style: Retinue
    text: When you hearten, one test serves every friend near you.
