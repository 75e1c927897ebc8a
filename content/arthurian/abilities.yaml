abilities:
  - name: Thunderous Charge
    worth: 2
    style: Saddle
    amount: 2
    text: >-
      When you charge on horseback and win, add {{ ability.amount }} to the Strength of your blow.
      After the blow, a foe on foot falls prone.
    effects:
      - {when: striking, if: striker.charged and striker.mounted, add: {strength: ability.amount}}
      - {when: has_struck, if: striker.charged and striker.mounted and not victim.mounted, set: {felled: true}}

  - name: Ride Through
    worth: 3
    style: Saddle
    inches: 4
    text: After a fight on horseback that you did not lose, you may at once move {{ ability.inches }} inches away, with no test.
    effects:
      - when: following_up
        if: model.mounted and after in ("won", "tied")
        set: {inches: ability.inches}

  - name: Iron Seat
    worth: 1
    style: Saddle
    text: Your tests to stay in the saddle are a step easier. If you are unhorsed, you land on your feet.
    effects:
      - {when: keeping_seat, add: {steps: -1}}
      - {when: falling, if: model.mounted, set: {lands: true}}

  - name: Riposte
    worth: 4
    style: Blade
    amount: 4
    text: When you tie a fight or a pass with a sword in hand, your foe discards {{ ability.amount }} spades.
    effects:
      - when: following_up
        if: after == "tied" and model.weapon == weapons["sword"]
        add: {foe_spades: ability.amount}

  - name: Battle Fury
    worth: 7
    style: Blade
    amount: 2
    text: >-
      Before a fight you may discard up to {{ ability.amount }} spades, but not your last. Each adds
      1 to your Prowess for that fight.
    effects:
      - when: fighting
        set:
          spades: max(0, min(model.effort, ability.amount, model.pack.spades - 1))
      - {when: fighting, add: {prowess: spades}}

  - name: Hold the Gate
    worth: 12
    style: Blade
    text: If you did not move this turn, your foes gain nothing from charging, nor from their first helper.
    effects:
      - {when: fought, if: not foe.moved, set: {charge: false, help: "max(0, help - 1)"}}

  - name: Patient Eye
    worth: 2
    style: Greenwood
    text: If you did not move this turn, your shot is a step easier.
    effects:
      - {when: shooting, if: not model.moved, add: {steps: -1}}

  - name: Woodwise
    worth: 2
    style: Greenwood
    text: Rough ground does not slow you, and shooting does not bring you out of hiding.
    effects:
      - {when: moving, if: rate > 1, set: {rate: 1}}
      - {when: showing, if: deed == "shoot", set: {seen: false}}

  - name: Hit and Run
    worth: 1
    style: Greenwood
    inches: 3
    text: After you shoot you may move {{ ability.inches }} inches, but not to touch a foe.
    effects:
      - {when: following_up, if: after == "shot", set: {inches: ability.inches}}

  - name: Shield-bearer
    worth: 6
    style: Retinue
    inches: 2
    text: When a blow is struck at a friend within {{ ability.inches }} inches, you may take it instead. Say so before the die is rolled.
    effects:
      - {when: trying, if: deed == "step_in" and inches <= ability.inches, set: {fit: true}}

  - name: Leechcraft
    worth: 4
    style: Retinue
    amount: 2
    text: >-
      When you stop a patient's bleeding, they also regain {{ ability.amount }} hearts. You may
      treat a friend who died bleeding in this turn or the last, who then wakes prone.
    effects:
      - {when: treating, add: {hearts: ability.amount}}
      - when: trying
        if: deed == "bind" and inches == 0 and target.bleeding > 0 and target.pack.spades > 0 and target.turns_dead <= 1
        set: {fit: true}

  - name: Rallying Cry
    worth: 1
    style: Retinue
    text: When you hearten, one test serves every friend near you.
    effects:
      - {when: heartening, set: {hearers: len(friends)}}
