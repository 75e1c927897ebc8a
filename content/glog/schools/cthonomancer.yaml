schools:
  - name: Cthonomancer
    text: >-
      Cthonomancers talk to the deep rock, which answers slowly and grows fond of them. They
      decide where the walls are, and are of little use on a boat.
    chaos: cthonomancer_chaos
    corruption: cthonomancer_corruption
    quest: >-
      Cut the heart-stone from the root of a living mountain, and plant it where you were born
      to grow in your place.
    theme: {primary: "#74441c", accent: "#d19a3d", tint: "#f6eee2"}

tables:
  - name: Cthonomancer chaos
    roll: d8
    row: mishap
    rows:
      - text: You sink to the waist and are stuck for {{ mishap.lasts }}.
        lasts: 1d6 rounds
      - text: For {{ mishap.lasts }} you weigh as much as a loaded cart. Mind the floorboards.
        lasts: 1d6 rounds
      - text: A [[spell:tremor]] with a sum of 1d6+1 spreads from you, and does not spare you.
        spell: tremor
      - text: You cough gravel for {{ mishap.lasts }}, and can neither speak nor cast.
        lasts: 1d4 rounds
      - text: For {{ mishap.lasts }}, loose iron within 30' flies to you and sticks.
        lasts: 1d6 rounds
      - text: Dust blinds everyone within 20' for {{ mishap.lasts }}.
        lasts: 1d4 rounds
      - text: The nearest doorway closes over with stone for {{ mishap.lasts }}.
        lasts: 10 minutes
      - text: Every coin that you carry goes back to ore, worth half as much.

dooms:
  - name: The Statue
    school: cthonomancer
    stage: 1
    text: >-
      You turn to stone for a day, aware of everything and as heavy as a horse. Whatever is
      chipped off stays off.
    flavour: It is the best rest that you have had in years.

  - name: The Settling
    school: cthonomancer
    stage: 2
    text: >-
      You are stone for a week, and your legs stay so. From then on you walk at half speed,
      sink in water, and must be dug out of any ground that you sleep on.
    flavour: There is lichen on your north side.

  - name: The Mountain
    school: cthonomancer
    stage: 3
    text: >-
      You take root and rise. By dawn you are a small mountain, and whatever stood there is
      on top of you or underneath.
    escape: "{{ doom.school.quest }}"
    flavour: The mapmakers will spell you wrong.
