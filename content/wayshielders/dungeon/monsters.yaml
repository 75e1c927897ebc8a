monsters:
  - name: Tally Rat
    text: A beast with a number branded on its flank.
    level: 1
    abilities: {strength: 0, dexterity: 2, intelligence: 0, wisdom: 0}
    attack: Dexterity vs Armor
    damage: 1d3
    powers:
      - name: Collect
        text: A hit also takes 5 marks. A rat that has been paid runs for the Counting Room.

  - name: Lampsnuffer
    text: A flying beast like a wet grey glove.
    level: 1
    abilities: {strength: 0, dexterity: 1, intelligence: 0, wisdom: 1}
    attack: Dexterity vs Reflex
    damage: 1d4
    powers:
      - name: Smother
        text: A hit puts out a light that the target carries. If there is none, the target is blinded.

  - name: Drowned Porter
    text: Undead, and still looking for luggage.
    level: 2
    abilities: {strength: 2, dexterity: 0, intelligence: 0, wisdom: 0}
    attack: Strength vs Armor
    damage: 1d6
    powers:
      - name: Mind Your Bags
        text: A target that it hits is held. The porter can Move and take a held target along.

  - name: Queue Ghost
    text: Undead. It has waited three hundred years, and you are pushing in.
    level: 2
    abilities: {strength: 0, dexterity: 0, intelligence: 1, wisdom: 2}
    attack: Wisdom vs Fortitude
    damage: 1d4
    powers:
      - name: Tut
        text: "As an action, a fear attack on a near foe: Wisdom vs Will, 1d6."
      - name: After You
        text: It will not attack anyone who has apologised in Gravespeech or Ledger.

  - name: Bell Warden
    text: A construct of green bronze, with a clapper for a head.
    level: 3
    abilities: {strength: 2, dexterity: 0, intelligence: 0, wisdom: 1}
    hide: 2
    attack: Strength vs Armor
    damage: 1d8
    powers:
      - name: Alarm
        peril: 2
        text: As a Move, it rings. It does so on every turn that it starts outside a melee.

  - name: Sluice Eel
    text: A beast as long as a barge, and used to being fed.
    level: 5
    abilities: {strength: 3, dexterity: 2, intelligence: 0, wisdom: 1}
    attack: Strength vs Reflex
    damage: 2d8
    powers:
      - name: Thrash
        text: The first time that it is hurt each round, every foe in its melee saves or falls prone.
      - name: Greedy
        text: It gives up its next action to eat any rations thrown to it.

  - name: Auditor
    text: Undead, tall and dry. It reads Ledger, and it has found a discrepancy.
    level: 5
    abilities: {strength: 0, dexterity: 1, intelligence: 3, wisdom: 2}
    attack: Intelligence vs Fortitude
    range: near
    damage: 1d8
    focus: 1d8
    powers:
      - name: Small Print
        text: "As a Move, for 2 focus, a confusion attack on a near foe: Intelligence vs Will, 1d6."
      - name: Refer It Upward
        peril: 1
        text: When it loses the last of its focus, it files a report.

  - name: Tollkeeper
    text: A construct that fills the passage, with a barrier pole for each arm.
    level: 9
    abilities: {strength: 4, dexterity: 0, intelligence: 1, wisdom: 2}
    hide: 1
    attack: Strength vs Armor
    damage: 1d10
    powers:
      - name: Both Barriers
        text: Its action is two attacks, on different foes.
      - name: Exact Change
        text: Pay it 50 marks as an action, and it stands still for a round to count them.
      - name: Ponderous
        text: It takes both its Move and its action to change zones.

  - name: Rubble Servant
    text: A construct, made by the spell of that name.
    level: 2
    abilities: {strength: 1, dexterity: 0, intelligence: 0, wisdom: 0}
    hide: 2
    attack: Strength vs Armor
    damage: 1d6
    powers:
      - name: Fall in a Heap
        text: When it is destroyed, every foe in its melee saves or falls prone.
