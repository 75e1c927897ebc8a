spells:
  - name: Bone of Contention
    school: enchanter
    range: 50'
    creatures: dice
    rounds: half_sum
    save: negates
    sways: true
    text: Point at any loose object. The targets want it badly.
    steps:
      - sum: 2
        amount: 4
        text: "They stare: −{{ step.amount }} Attack."
        effects: [{when: always, add: {attack: -step.amount}}]
      - sum: 8
        gives: [compelled]
        text: They are [[condition:compelled]] to scramble for it.
      - sum: 14
        text: Instead they fight for it, friend and foe alike.
        effects: [{when: always, set: {side: who.name}}]

  - name: Brave Face
    school: enchanter
    range: 30'
    creatures: dice
    aim: friend
    rounds: sum
    text: Tell willing friends that all is well. They believe you.
    steps:
      - sum: 2
        text: They ignore fear and trauma.
        effects: [{when: always, set: {trauma: 0}}]
      - sum: 8
        text: No other spell can sway their minds.
        effects: [{when: always, set: {swayable: false}}]
      - sum: 14
        text: At 0 hit points they fight on until the spell ends.
        effects: [{when: always, set: {undying: true}}]

  - name: Eavesdrop
    school: enchanter
    range: 30'
    target: a creature, seen or not
    save: none
    by_hand: story
    text: You overhear a mind. It overhears your name.
    steps:
      - {sum: 2, text: Its mood.}
      - {sum: 8, text: What it will do next.}
      - {sum: 14, text: Its answer to one question.}
      - {sum: 20, text: What it most wants hidden.}

  - name: Mislay
    school: enchanter
    range: touch
    target: a creature
    save: negates
    sways: true
    by_hand: story
    text: >-
      The target loses a memory, which you cough up as a pearl. Whoever swallows the pearl
      remembers it instead.
    steps:
      - {sum: 2, text: The last round.}
      - {sum: 8, text: The last ten minutes.}
      - {sum: 14, text: Any one day.}
      - {sum: 20, text: Any one person.}

  - name: Old Friend
    school: enchanter
    range: 30'
    target: one not yet fighting you
    lasts: 1 hour
    save: negates
    sways: true
    text: The target is sure that it knows you. Afterwards, it is sure that it does not.
    effects:
      - {when: landing, set: {fits: target.mood != "fighting"}}
    steps:
      - sum: 2
        <<: &friendly {gives: [becalmed], ends_on: [wound]}
        text: It is [[condition:becalmed]] until hurt.
      - {sum: 8, <<: *friendly, text: It will lend you things and vouch for you.}
      - {sum: 14, gives: [thrall], text: "Instead it is your [[condition:thrall]]."}

  - name: Whipping Boy
    school: enchanter
    range: 50'
    target: a creature
    rounds: dice
    save: none
    text: >-
      Your wounds open on the target while it stays in range. Damage from overchannelling is
      always your own.
    steps:
      - {sum: 2, shares: both, text: You both take it in full.}
      - {sum: 8, shares: half, text: "You take half, rounded down; it takes the rest."}
      - {sum: 14, shares: all, text: It takes all of it.}
