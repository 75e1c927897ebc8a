schools:
  - name: Cosmomancer
    text: >-
      Cosmomancers borrow weight, light and distance from the night sky. Anyone who stares at
      the moon for so long will in the end be noticed.
    chaos: cosmomancer_chaos
    corruption: cosmomancer_corruption
    quest: >-
      Go to the moon before you are fetched, and scrape your name from the moonbeasts' bill of
      lading.
    theme: {primary: "#1f3f7a", accent: "#d8b13c", tint: "#e9eff9"}

tables:
  - name: Cosmomancer chaos
    roll: d8
    row: mishap
    rows:
      - text: You weigh nothing for {{ mishap.lasts }}, and drift up 5' a round.
        lasts: 1d6 rounds
      - text: Every flame within 50' goes out. There are stars on the ceiling.
      - text: You trade places with a random creature within 50', as by [[spell:conjunction]].
        spell: conjunction
      - text: For {{ mishap.lasts }} no sound carries within 20' of you, so nobody there can cast.
        lasts: 1d4 rounds
      - text: For {{ mishap.lasts }} your belongings orbit you, just out of reach.
        lasts: 1d6 rounds
      - text: You shine like the full moon for {{ mishap.lasts }}, and cannot hide.
        lasts: 1d6 hours
      - text: A [[spell:falling_star]] with a sum of 1d6+1 is on its way to where you stand.
        spell: falling_star
      - text: For {{ mishap.lasts }} you see only the far side of the moon. Something there waves.
        lasts: 1d4 rounds

dooms:
  - name: The Survey
    school: cosmomancer
    stage: 1
    text: >-
      You fall up out of the world, and are put back a day later with measurements chalked on
      your skin. From then on you cannot sleep under an open sky.
    flavour: The moon is in the wrong place, and it is the same wrong place wherever you go.

  - name: The Fitting
    school: cosmomancer
    stage: 2
    text: >-
      You vanish for a week, and return in a silver collar that nothing cuts. On every night of
      full moon, a [[creature:moonbeast|moonbeast]] comes to try the leash.
    flavour: It is a very good fit.

  - name: The Collection
    school: cosmomancer
    stage: 3
    text: >-
      At the next moonrise a black galley moors to the air above you. Moonbeasts carry you off,
      through any roof, and you are not seen again.
    escape: "{{ doom.school.quest }}"
    flavour: They leave a receipt.
