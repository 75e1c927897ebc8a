quests:
  - name: The Keeper of the Ford
    image: art/maps/ford.svg
    text: >-
      One knight has sworn that nobody shall cross this water for a year and a day. The other is
      expected on the far side by dusk. Play this quest first.
    field: >-
      A river {{ river_width }} inches wide runs across the middle. It is running water, except
      for a ford {{ ford_width }} inches broad at the centre. Put two thickets on each bank.
    muster: >-
      Choose who keeps the ford. The keepers set up anywhere on their own bank, and those in cover
      may start hidden. The travellers then set up within {{ muster_depth }} inches of the
      opposite edge.
    custom: >-
      A knight who refuses a challenge from the other knight discards
      {{ quest.amount * shame_spades }} spades. A traveller who reaches the far edge may leave
      the field, but only once the keepers' knight has lost a heart.
    ending: >-
      The travellers win as soon as their knight and one retainer have left by that edge, or the
      keepers' knight falls. The keepers win if the travellers' knight falls first. If neither
      has happened when turn {{ quest_turns }} ends, the ford goes to the side that has lost
      fewer hearts, counting every heart of the fallen. The keepers win a tie.
    afterwards: >-
      A beaten keeper is freed from the oath, and may be grateful. A beaten traveller must keep
      the ford in the winner's place.
    amount: 2
    effects:
      - {when: refusing, if: model.knight and challenger.knight, set: {spades: spades * quest.amount}}
      - {when: trying, if: deed == "leave" and target.pack.hearts == full_pack().hearts, set: {result: false}}
    ground: grounds["water" if 2 * abs(along) < river_width and 2 * abs(across) >= ford_width else "open"]
    # The travellers are first.
    winner: >-
      "second" if knight_has_fallen(first)
      else "first" if knight_has_fallen(second) or len(distinct(one.knight for one in first if one.away)) == 2
      else "" if day.turn <= quest_turns
      else "first" if blood_lost(first) < blood_lost(second)
      else "second"

  - name: The Chapel in the Waste
    image: art/maps/chapel.svg
    text: >-
      A wooden cup is kept in a roofless chapel. It will heal one person of one thing.
      Each knight has someone in mind, and [[character:sir_baudwin_the_penitent]] has heard it all
      before.
    field: >-
      The chapel is {{ quest.inches }} inches square, at the centre, with one door facing neither
      warband. Scatter tombs and dead trees around it. It is raining.
    muster: >-
      The warbands set up within {{ muster_depth }} inches of opposite edges. The hermit stands in
      the door with the cup, which is a prize. He never moves.
    custom: |
      Parley with him is a hard Charm test. It is a step easier if the speaker is injured, and a step harder if the speaker's side has injured anyone. Once a side has passed {{ quest.amount }} such tests, he hears no more, and gives the cup to the first of its models to touch him.

      Or take it by force: either side may charge him, shoot him or cast at him. He then hears no more from that side, and the other player rolls for him.

      Whoever carries the cup does not bleed, and cannot run.
    ending: >-
      A side wins at once by carrying the cup off its own edge. Otherwise the side that holds it
      at the end of turn {{ quest_turns }} wins. If neither does, both lose.
    afterwards: >-
      Say who drinks. If the hermit was killed, the cup is only a cup.
    inches: 6
    amount: 2
    effects:
      - {when: dawning, set: {rain: true}}
      - {when: parleying, add: {steps: 1 + drew_blood - (len(model.pack.suffered) > 0)}}
      - {when: turn_ends, if: model.prize, set: {bleeds: false}}
      - {when: trying, if: deed == "run" and model.prize, set: {result: false}}
    winner: >-
      "first" if any(one.prize and (one.away or day.turn > quest_turns) for one in first)
      else "second" if any(one.prize and (one.away or day.turn > quest_turns) for one in second)
      else "neither" if not any(one.fighting for one in first + second)
      else "first" if not any(one.fighting for one in second)
      else "second" if not any(one.fighting for one in first)
      else "neither" if day.turn > quest_turns
      else ""

  - name: A Quarrel for Love
    image: art/maps/quarrel.svg
    text: >-
      [[character:perrin_of_the_marches]] and [[character:isaut_of_lyonesse]] love the same
      person, who has not been consulted. They meet at dawn. Each has found a passing knight to
      act as second, and each knight has promised a mother that no harm will come of it.
    field: >-
      A ring of standing stones {{ quest.inches }} inches across is at the centre, with woods all round.
    muster: >-
      Each player takes one noble as an extra friend. The warbands set up within
      {{ muster_depth }} inches of opposite edges. The nobles start touching in the ring, in a
      duel to the last.
    custom: |
      The nobles are in no hurry, and fight only one pass a turn. If meddling ends their duel, they are ordinary models from then on.

      Anyone inside the ring may parley with either noble, with a hard Charm test. This is not meddling. On a pass your own noble regains {{ quest.amount }} spades, or the other discards {{ quest.amount }}.
    ending: >-
      The quest ends when a noble falls, or after turn {{ quest_turns }}. If either noble is dead,
      both knights have failed. Otherwise the noble with more spades wins, or with more hearts if
      their spades are equal. If those are equal too, it is a draw.
    afterwards: >-
      The winner decides whom the beloved marries, and the loser decides whether it is happy.
      After a draw, the beloved takes ship for Ireland.
    inches: 7
    amount: 2
    effects:
      - {when: duelling, set: {result: 1}}
      - {when: parleying, add: {steps: 1, spades: -quest.amount if is_friend else quest.amount}}
    # Each side's noble is the last of its list.
    winner: >-
      "neither" if first[-1].pack.hearts == 0 or second[-1].pack.hearts == 0
      else "" if first[-1].fighting and second[-1].fighting and day.turn <= quest_turns
      else ahead(first[-1].pack, second[-1].pack)
