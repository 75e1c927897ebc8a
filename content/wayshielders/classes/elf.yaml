classes:
  - name: Elf
    text: >-
      Luck is a relative of yours, and visits without warning. It is generous, but it never comes in
      quietly.
    hit_points: 11
    favours: Dexterity, Intelligence
    meter: whim
    feature: >-
      Once a turn, after you roll a d20, you may add 1d4 to it. Add the same number to your
      **Whim**, which starts at {{ meters["whim"].start }} (an even number). When Whim reaches {{
      meters["whim"].limit }} or more, add {{ meters["whim"].trigger.peril }} Peril and start it
      again.
    theme: {primary: "#24664a"}

talents:
  - name: Thistledown Cut
    class: elf
    role: Guard
    range: melee
    attack: Dexterity vs Reflex
    damage: 1d4
    text: If your Whim is odd, the target is disarmed. If it is even, the target falls prone.
    focus: Add 1 Whim to do both.

  - name: Mocking Rhyme
    class: elf
    role: Guard
    range: near
    attack: Intelligence vs Will
    damage: 1d4
    text: >-
      The target's next attack must be on a creature of your choice within its range, other than its
      allies.
    focus: If that attack misses, the target is dazed.

  - name: Remembered Summer
    class: elf
    role: Assist
    range: near
    heals: 1d6
    peril: 1
    text: The ally has a bonus to their next attack equal to your Whim.
    focus: Then lower your Whim by 2.

  - name: Trade Places
    class: elf
    role: Assist
    range: near
    heals: 1d4
    peril: 1
    text: You and the ally change places, with no parting blows. They have +2 Reflex for a round.
    focus: Take one of their conditions with you, and save against it at once.

  - name: Wandering Arrow
    class: elf
    role: Strike
    range: far
    attack: Dexterity vs Armor
    text: >-
      Use a ranged weapon. If you miss, add 1 Whim and attack a different foe in that zone, once.
    focus: >-
      The arrow can turn one corner: you need not see the target.

  - name: Leaf Dance
    class: elf
    role: Strike
    range: melee
    attack: Dexterity vs Armor
    text: After the attack, take a Move with no parting blow.
    focus: If your Whim is odd, the first foe that you join takes 2 damage.

  - name: Moonstruck
    class: elf
    role: Strike
    range: near
    attack: Intelligence vs Will
    damage: 1d8
    text: This is a confusion attack. Add 2 Whim, hit or miss.
    focus: You choose whom the confused target attacks.

  - name: Glamour
    class: elf
    role: Knack
    text: >-
      Add 2 Whim to look like any creature of your size, until you attack or your Whim starts again.
    focus: It covers one ally as well.

  - name: Starlit Eyes
    class: elf
    role: Knack
    text: >-
      You see in the dark while your Whim is even. While it is odd, you see whatever is hidden in
      your zone.
    focus: An ally who holds your hand sees as you do.
