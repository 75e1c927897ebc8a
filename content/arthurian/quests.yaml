quests:
  - name: The Keeper of the Ford
    text: >-
      One knight has sworn that nobody shall cross this water for a year and a day. The other is
      expected on the far side by dusk. Play this quest first.
    field: >-
      A river 4 inches wide runs across the middle. It is rough ground, except for a ford 6 inches
      broad at the centre. Put two thickets on each bank.
    muster: >-
      Choose who keeps the ford. The keepers set up on their own bank, at least 6 inches from the
      water, and those in cover may start hidden. The travellers then set up within 6 inches of
      the opposite edge.
    custom: >-
      If both knights are mounted and have lances, they joust in the ford before the first turn,
      and start where the joust leaves them. If not, a first challenge between them costs twice
      the spades to refuse. A traveller who reaches the keepers' edge may leave the field.
    ending: >-
      The travellers win as soon as their knight and one retainer have left by that edge. The
      keepers win if that has not happened by the end of turn {{ numbers["turns"].value }}.
    afterwards: >-
      A beaten keeper is freed from the oath, and may be grateful. A beaten traveller must keep
      the ford in the winner's place.

  - name: The Chapel in the Waste
    text: >-
      A wooden cup stands on the altar of a roofless chapel. It will heal one person of one thing.
      Each knight has someone in mind, and [[character:sir_baudwin_the_penitent]] has heard it all
      before.
    field: >-
      The chapel is 6 inches square, at the centre, with one door facing neither warband. Scatter
      tombs and dead trees around it. It is raining.
    muster: >-
      The warbands set up within 6 inches of opposite edges. The hermit stands in the door with
      the cup, which is a prize. He never moves, and he is nobody's foe until he is attacked.
    custom: >-
      Parley with him is a hard Charm test, a step easier if the speaker is injured and a step
      harder if the speaker's side has injured anyone. He gives the cup to the first side to pass
      twice. If he is attacked, he hears no more from that side, and the other player rolls for
      him. Whoever carries the cup does not bleed, and cannot run.
    ending: >-
      A side wins at once by carrying the cup off its own edge. Otherwise the side that holds it
      at the end of turn {{ numbers["turns"].value }} wins. If neither does, both lose.
    afterwards: >-
      Say who drinks. If the hermit was killed, the cup is only a cup.

  - name: A Quarrel for Love
    text: >-
      [[character:perrin_of_the_marches]] and [[character:isaut_of_lyonesse]] love the same
      person, who has not been consulted. They meet at dawn. Each has found a passing knight to
      act as second, and each knight has promised a mother that no harm will come of it.
    field: >-
      A ring of standing stones 8 inches across is at the centre, with woods all round.
    muster: >-
      Each player takes one noble as an extra friend. The warbands set up within 6 inches of opposite
      edges. The nobles start touching in the ring, in a duel to the last.
    custom: >-
      The nobles are in no hurry, and fight only one pass a turn. Anyone inside the ring may
      parley with either of them, as if they were strangers, with a hard Charm test. This is not meddling. On a pass, your
      own noble regains 2 spades, or the other discards 2. A noble whose duel is ended by meddling
      is an ordinary model from then on.
    ending: >-
      The quest ends when a noble falls, or after turn {{ numbers["turns"].value }}. You win if
      the other noble yields, or has fewer spades than yours at the end. If either dies, both
      knights have failed, and the side that dealt the last injury has failed worse.
    afterwards: >-
      The winner decides whom the beloved marries. The loser decides whether it is happy.

tables:
  - id: errand
    name: The errand
    roll: d6
    rows:
      - "**Fetch.** A head that still talks lies at the centre. Carry this prize off your own edge."
      - "**Escort.** One side must walk a chosen retainer, who bears a message, off the far edge."
      - "**Wake.** A sleeper lies at the centre. The first side to pass three hard Education tests at the bier, each an action, wins."
      - "**Hunt.** Mark six thickets. Searching one is an action and a Wits test; the beast is in the fourth to be searched successfully, and its collar is a prize to carry home."
      - "**Shame.** Make the other knight yield. If that knight dies instead, you lose."
      - "**Keep vigil.** Have more models near the shrine at the centre when the last turn ends."

  - id: place
    name: The place
    roll: d6
    rows:
      - "**A forest with no birds.** Nothing can be seen beyond 12 inches."
      - "**A causeway.** Everything but one road, 4 inches wide, is rough ground."
      - "**A burnt tourney field.** Refusing a challenge costs twice the spades."
      - "**A barrow, standing open.** Every spell costs one spade less, but never nothing."
      - "**A drowned village.** It is raining, and every wall gives cover."
      - "**An orchard in winter fruit.** As an action, eat: regain 2 hearts and discard 2 spades."

  - id: twist
    name: The twist
    roll: d6
    rows:
      - "**The knights are kin.** Each tests nerve before striking the other."
      - "**Night is falling.** From the fifth turn, every shot is a step harder."
      - "**A vow.** Each knight names a weapon that the other may not use."
      - "**The wrong day.** The dead are listening, and every test of nerve is a step harder."
      - "**A debt.** The weaker warband may command one enemy retainer for the first turn."
      - "**It was foretold.** Deal everyone another diamond, face up."
