classes:
  - name: Dwarf
    text: Your people cut half of these tunnels, and take it personally when one of them turns bad.
    hit_points: 14
    favours: Strength, Wisdom
    feature: >-
      You cannot be pushed or knocked prone unless you choose. You always know your depth, and which
      way is out.
    theme: {primary: "#70492a"}

talents:
  - name: Kneecapper
    class: dwarf
    role: Guard
    range: melee
    attack: Strength vs Reflex
    damage: 1d4
    text: The target is dazed.
    focus: If it is larger than you, it also falls prone.

  - name: Stone Stare
    class: dwarf
    role: Guard
    range: near
    attack: Wisdom vs Will
    damage: 1d4
    text: The target cannot join or leave a melee for a round.
    focus: Nor can it use any power that builds Peril.

  - name: Deep Brew
    class: dwarf
    role: Assist
    range: melee
    heals: 1d8
    peril: 1
    text: The ally has +2 Fortitude for the rest of this fight, or for the next one.
    focus: They cannot be weakened or frightened in that fight.

  - name: Hammer Out the Dents
    class: dwarf
    role: Assist
    range: melee
    heals: 1d4
    peril: 1
    text: The ally has +2 Armor until an attack on their Armor hits.
    focus: That hit deals half damage.

  - name: Grudge
    class: dwarf
    role: Strike
    range: melee
    attack: Strength vs Armor
    text: Add 3 damage if the target has hurt you in this fight.
    focus: It is enough that one of its kind has hurt any ally on this delve.

  - name: Bring Down the Roof
    class: dwarf
    role: Strike
    range: near
    attack: Wisdom vs Reflex
    damage: 1d10
    peril: 2
    text: >-
      Strike the right pillar and attack everyone in one melee. It works once in each zone, and its
      Peril covers the noise.
    focus: The rubble may also block one exit. Clearing it is lingering.

  - name: Anvil Stance
    class: dwarf
    role: Strike
    range: melee
    attack: Strength vs Armor
    text: Give up your Move. For a round, all damage to you is cut by 2.
    focus: So is damage to one ally in your melee.

  - name: Stonecunning
    class: dwarf
    role: Knack
    text: On entering a zone, you learn whether it has a trap or a secret exit, though not where.
    focus: You learn where.

  - name: Too Stubborn
    class: dwarf
    role: Knack
    text: Once between rests, when you would go down, stay up with 1 hit point.
    focus: Make a weapon attack at once.
