schools:
  - name: Biomancer
    text: >-
      Biomancers regard a body as a first draft. They are the only healers among the schools,
      and the only ones whose patients count their fingers afterwards.
    chaos: biomancer_chaos
    corruption: biomancer_corruption
    quest: >-
      Grow a clean body from the marrow of a troll that gave it willingly, move in, and burn
      the old one.
    theme: {primary: "#2d6330", accent: "#c9584a", tint: "#ebf4e6"}

tables:
  - name: Biomancer chaos
    roll: d8
    row: mishap
    rows:
      - text: Your bones go soft for {{ mishap.lasts }}. You can only ooze, though under doors.
        lasts: 1d6 rounds
      - text: You are starving. Eat a day's food on your next turn, or take 1d6 damage.
      - text: Your hands seal into fists around whatever they hold, for {{ mishap.lasts }}.
        lasts: 10 minutes
      - text: Every wounded foe within 30' heals 1d6 hit points.
      - text: You fall into [[spell:torpor]] for {{ mishap.lasts }}, and look quite dead.
        lasts: 1d6 rounds
        spell: torpor
      - text: For {{ mishap.lasts }}, every beast that smells you thinks that you are food.
        lasts: 1d6 hours
      - text: Wood and leather within 10' sprout roots and hair. Bows are ruined.
      - text: You shed your skin. It runs off and impersonates you for {{ mishap.lasts }}.
        lasts: 1d6 days

dooms:
  - name: The Lump
    school: biomancer
    stage: 1
    text: >-
      A growth the size of a loaf comes up, and fever lays you flat for a day. From then on you
      eat for two. Cut it out, and it is back by morning.
    flavour: It has a tooth.

  - name: The Second Opinion
    school: biomancer
    stage: 2
    text: >-
      You lie a week in a cocoon of your own flesh, and come out with two mutations. No armour
      fits you again, and the lump has learnt to talk.
    flavour: It thinks that you should cast more often.

  - name: The Flourishing
    school: biomancer
    stage: 3
    text: >-
      Every part of you grows at once. Within the hour you are a cancerous mass that fills the
      room, with nobody in it.
    escape: "{{ doom.school.quest }}"
    flavour: You have never been so alive.
