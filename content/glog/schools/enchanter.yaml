schools:
  - name: Enchanter
    text: >-
      Enchanters let themselves into other minds, and cannot do it without leaving their own
      door open. They win fights by arranging for there not to be one.
    chaos: enchanter_chaos
    corruption: enchanter_corruption
    quest: Learn the demon's name, call it into a body of its own, and kill it.
    theme: {primary: "#8c2254", accent: "#e0a23b", tint: "#f9ebf1"}

tables:
  - name: Enchanter chaos
    roll: d8
    row: mishap
    rows:
      - text: >-
          For {{ mishap.lasts }}, any order that you hear works on you as [[spell:command]]. Foes
          who can talk have even odds of shouting one.
        lasts: 1d6 rounds
        spell: command
      - text: For {{ mishap.lasts }}, you mimic a random creature nearby.
        lasts: 1d6 rounds
      - text: For {{ mishap.lasts }}, take 1 psychic damage whenever anything within 50' is hurt.
        lasts: 1d6 rounds
      - text: >-
          Swap bodies for {{ mishap.lasts }} with someone within 50', picked at random, unless
          they save.
        lasts: 1d6 rounds
      - text: You say the worst possible thing.
      - text: You [[spell:sleep|sleep]] until slapped.
        spell: sleep
      - text: For {{ mishap.lasts }}, you love whatever you are looking at now.
        lasts: 1d6 days
      - text: >-
          For {{ mishap.lasts }}, all within 50' can only talk things over. Whoever has the best
          Save rolls for all, and a pass negates it.
        lasts: 10 minutes

dooms:
  - name: A Day Out
    school: enchanter
    stage: 1
    text: >-
      A [[creature:demon|demon]] possesses you for a day, and the referee plays you. Roll its
      Hit Dice and its nature now: it will always be the same one.
    flavour: You wake in a stranger's boots, with a stranger's thanks.

  - name: A Week's Lodging
    school: enchanter
    stage: 2
    text: >-
      The same demon possesses you for a week. It knows your friends by now, and has plans that
      it is careful to leave half finished.
    flavour: It has started answering your letters.

  - name: Vacant Possession
    school: enchanter
    stage: 3
    text: The demon possesses you for good. Hand the referee your card.
    escape: "{{ doom.school.quest }}"
    flavour: Everyone agrees that you are much better company.
