classes:
  - name: Orc
    text: >-
      A fight is a song, and it is rude to stop before the chorus. The guild sends you where quiet
      has already failed.
    hit_points: 15
    favours: Strength
    meter: mayhem
    feature: >-
      Add 1 to your **Mayhem** after you hit in melee or a foe hurts you, and add half your Mayhem
      to your melee damage, except with a Guard. It starts each fight at {{ meters["mayhem"].start
      }}. When it reaches {{ meters["mayhem"].limit }} or more, add {{
      meters["mayhem"].trigger.peril }} Peril and start it again.
    theme: {primary: "#55621c"}

talents:
  - name: Headbutt
    class: orc
    role: Guard
    range: melee
    attack: Strength vs Fortitude
    damage: 1d4
    text: The target is dazed, and you lose 1 hit point.
    focus: The lost hit point adds 1 Mayhem.

  - name: Show Your Tusks
    class: orc
    role: Guard
    range: near
    attack: Strength vs Will
    damage: 1d4
    text: The target must leave its melee on its next turn, or else give up its action.
    focus: Parting blows on it have an edge.

  - name: Walk It Off
    class: orc
    role: Assist
    range: melee
    heals: 1d6
    peril: 1
    text: You slap the ally awake. Their next hit deals extra damage equal to your Mayhem now.
    focus: The slap also ends dazed and confused.

  - name: War Drum
    class: orc
    role: Assist
    range: near
    heals: 1d4
    peril: 1
    text: Beat your chest. The ally and all near hirelings have +2 to hit for a round.
    focus: Hirelings who hear it pass morale for the rest of the fight.

  - name: Whirl
    class: orc
    role: Strike
    range: melee
    attack: Strength vs Armor
    text: Attack everyone else in your melee, friend and foe, for half damage.
    focus: Leave out one ally.

  - name: Throw Them
    class: orc
    role: Strike
    range: melee
    attack: Strength vs Fortitude
    damage: 1d6
    text: Hurl a foe no larger than you into another near melee. A foe there takes the same damage.
    focus: Both fall prone.

  - name: Bite Down
    class: orc
    role: Strike
    range: melee
    attack: Strength vs Reflex
    damage: 1d4
    text: >-
      The target is held, and takes 2 damage whenever it fails to save against that. You must stay
      in its melee.
    focus: You heal as much as it takes from those failures.

  - name: Crescendo
    class: orc
    role: Knack
    text: When your Mayhem reaches its limit, every foe in your melee takes 1d6 damage.
    focus: You also heal 1d6.

  - name: No Such Thing as a Door
    class: orc
    role: Knack
    text: >-
      As a Move, go through any wooden door or barricade with no test. It is a loud act. If a fight
      follows, you start it with 2 Mayhem.
    focus: Iron and thin stone too, as a very loud act.
