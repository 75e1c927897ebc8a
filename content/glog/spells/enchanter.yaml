spells:
  - name: Bone of Contention
    school: enchanter
    range: 50'
    creatures: dice
    rounds: half_sum
    save: negates
    text: Point at any loose object. The targets want it badly.
    steps:
      - {sum: 2, text: They can watch nothing else.}
      - {sum: 8, text: They drop everything to grab it.}
      - {sum: 14, text: They attack whoever holds it.}

  - name: Brave Face
    school: enchanter
    range: 30'
    creatures: dice
    rounds: sum
    text: Tell willing friends that all is well. They believe you.
    steps:
      - {sum: 2, text: They ignore fear and trauma.}
      - {sum: 8, text: No other spell can sway their minds.}
      - {sum: 14, text: At 0 hit points they fight on until the spell ends.}

  - name: Eavesdrop
    school: enchanter
    range: 30'
    target: a creature, seen or not
    save: none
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
    duration: 1 hour
    save: negates
    text: The target is sure that it knows you. Afterwards, it is sure that it does not.
    steps:
      - {sum: 2, text: It will hear you out.}
      - {sum: 8, text: It will lend you things and vouch for you.}
      - {sum: 14, text: It will fight for you.}

  - name: Whipping Boy
    school: enchanter
    range: 50'
    target: a creature
    rounds: dice
    save: negates
    text: >-
      Your wounds open on the target while it stays in range. Damage from overchannelling is
      always your own.
    steps:
      - {sum: 2, text: You both take your damage in full.}
      - {sum: 8, text: "You take half, rounded down; it takes the rest."}
      - {sum: 14, text: It takes all of it.}
