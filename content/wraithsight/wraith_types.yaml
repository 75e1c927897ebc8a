wraith_types:
  - name: Scout
    text: >-
      Scouts see far and shoot fairly well. A Scout may appear anywhere within the seer's Skill in
      inches of the seer, and the seer may sight a spell from it wherever it stands.
    reminder: May appear within Skill inches of the seer, who may sight spells from it.
  - name: Shielder
    text: >-
      No enemy wraith may be summoned within {{ constants["shielder_range"].value }}″ of a
      Shielder. In a line of sight to a seer, it counts as rank {{ constants["seer_rank"].value }}.
    reminder: >-
      No enemy summoning within {{ constants["shielder_range"].value }}″. One can screen a seer.
  - name: Hunter
    text: A Hunter arrives running. It keeps its full Speed in the turn that it is summoned.
    reminder: Full Speed in the turn it is summoned.
  - name: Warrior
    text: >-
      When an enemy breaks away from a Warrior, the Warrior first attacks it with one melee weapon.
    reminder: Attacks an enemy that breaks away, with one melee weapon.
  - name: Engine
    text: >-
      An Engine that gives up its move may reroll each miss with its guns in that activation,
      unless it was summoned this turn.
    reminder: Gives up its move to reroll misses with guns, but not on arrival.
  - name: Herald
    text: >-
      Your wraiths may appear within {{ constants["summon_range"].value }}″ of your Herald, as if it
      were a node you control, unless the Herald was summoned this turn. It cannot be tapped.
    reminder: >-
      From the turn after it arrives, friends may appear within
      {{ constants["summon_range"].value }}″ of it.
  - name: Terror
    text: An enemy engaged with a Terror can neither spend Essence nor regain it, even in focus.
    reminder: Enemies engaged with it cannot spend or regain Essence.
  - name: Avatar
    text: >-
      An Avatar is an angel or a demon from another plane. It takes a place in the repertoire like
      any wraith, but comes only once a game and costs more than its rank. It cannot be Slowed,
      Shaken or pushed.
    reminder: Once a game. Cannot be Slowed, Shaken or pushed.
