conditions:
  - name: Blinded
    text: −4 to hit, and cannot attack beyond its own melee. A save ends it.
  - name: Burning
    text: Takes 2 damage at the start of its turn. A save or water ends it.
  - name: Confused
    text: Must attack a random creature in range, friend or foe. A save ends it.
  - name: Dazed
    text: Has a Move or an action, not both, and makes no parting blows. A save ends it.
  - name: Disarmed
    text: Fights unarmed until it spends a Move to pick its weapon up. Teeth and claws cannot be dropped.
  - name: Frightened
    text: −2 to hit, and cannot Move towards what scared it. A save ends it.
  - name: Held
    text: Cannot Move. A save ends it.
  - name: Hidden
    text: Cannot be attacked, and has an edge to hit. Attacking or leaving shadow ends it.
  - name: Prone
    text: Melee attacks on it have an edge. Its next Move must be spent standing up.
  - name: Weakened
    text: Deals half damage. A save ends it.
