fortunes:
  - name: A Saint's Medal
    rank: A
    when: When your last heart would go
    text: Keep it, and stop bleeding.
    flavour: Tin, and bent nearly double.

  - name: A Deer Track
    rank: 2
    when: As you move
    text: Go 3 inches further, and ignore rough ground.
    flavour: The white hart looked back once.

  - name: A Loose Strap
    rank: 3
    when: Before you roll to penetrate
    text: Your foe has no armour against this blow, not even a shield.
    flavour: Somewhere a squire will be beaten.

  - name: A Turn in the Weather
    rank: 4
    when: Before initiative is rolled
    text: Rain begins, or the rain stops.
    flavour: The rooks knew an hour ago.

  - name: A Raven's Warning
    rank: 5
    when: After initiative is rolled
    text: Your side has the initiative. A second raven cancels the first.
    flavour: It called him by his christened name.

  - name: Cobweb and Moss
    rank: 6
    when: At the end of a turn, before bleeding
    text: You, or a friend touching you, stop bleeding.
    flavour: Grandmother was right.

  - name: A Treacherous Root
    rank: 7
    when: When a foe on foot charges you
    text: The foe falls prone an inch short of you.
    flavour: The forest takes sides.

  - name: A Distant Bell
    rank: 8
    when: When a spell is cast near you
    text: The spell fails. Its spades are still spent.
    flavour: There has been no church here for a hundred years.

  - name: Sun in Their Eyes
    rank: 9
    when: When you lose a fight or a duel's pass
    text: It is a tie instead.
    flavour: The only break in the cloud all day.

  - name: A Remembered Face
    rank: 10
    when: In place of a test of nerve
    text: Take no test, and regain 3 spades.
    flavour: At a window, long ago, not even waving.

  - name: The Knave's Trick
    rank: J
    when: After guards or aims are shown, or as you leave a fight
    text: Change your guard or aim, or slip away without a test.
    flavour: The heralds were looking elsewhere.

  - name: The Queen's Mercy
    rank: Q
    when: When a club counts against you
    text: It does not count after all. Take a graze instead.
    flavour: Her sleeve, tied round the arm, was cut in two.

  - name: The King's Justice
    rank: K
    when: When your blow penetrates
    text: Your foe draws three clubs. Choose the one that is judged; the rest go back.
    flavour: He sleeps, but lightly.
