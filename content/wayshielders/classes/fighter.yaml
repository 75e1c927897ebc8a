classes:
  - name: Fighter
    text: >-
      Somebody has to stand in the doorway. You decide where the fight happens, and who gets to
      leave it.
    hit_points: 14
    favours: Strength
    feature: Your parting blows have an edge, and a foe that one hits does not get away.
    theme: {primary: "#8a2a24"}

talents:
  - name: Shield Bash
    class: fighter
    role: Guard
    range: melee
    attack: Strength vs Fortitude
    damage: 1d4
    text: The target is knocked prone. A pommel will do if you have no shield.
    focus: You may instead shove it out of the melee, or off a ledge.

  - name: Call Out
    class: fighter
    role: Guard
    range: near
    attack: Strength vs Will
    damage: 1d4
    text: For a round, the target has −4 to hit anyone but you.
    focus: It must use its next Move to join your melee, if it can.

  - name: On Your Feet
    class: fighter
    role: Assist
    range: melee
    heals: 1d6
    peril: 1
    text: The ally stands up if prone, and has +2 Armor for a round.
    focus: They may also leave the melee at once, with no parting blow.

  - name: Show the Opening
    class: fighter
    role: Assist
    range: near
    heals: 1d4
    peril: 1
    text: Name a foe. The ally has an edge on every attack on it until the fight ends.
    focus: When that foe falls, name a second.

  - name: Cleave
    class: fighter
    role: Strike
    range: melee
    attack: Strength vs Armor
    text: If the target falls, attack another foe in the melee, once.
    focus: Keep going for as long as they keep falling.

  - name: Sunder
    class: fighter
    role: Strike
    range: melee
    attack: Strength vs Fortitude
    text: Deal half damage. The target has −2 Armor for the rest of the fight. This does not add up.
    focus: Deal full damage.

  - name: Charge
    class: fighter
    role: Strike
    range: melee
    attack: Strength vs Armor
    text: >-
      Use it just after joining a melee. Roll an extra damage die, but take −2 Armor for a round.
    focus: A hit also knocks the target prone.

  - name: Hold the Door
    class: fighter
    role: Knack
    text: >-
      Stand in an exit. No foe passes while you are on your feet, and only two at a time can attack
      you in melee.
    focus: Allies behind you cannot be attacked from the other side.

  - name: Riposte
    class: fighter
    role: Knack
    text: >-
      Once a round, when a foe's melee attack misses you, it takes damage equal to your Strength.
    focus: It may be disarmed instead.
