scenarios:
  - name: The Ley Field
    image: art/ley_field.svg
    text: A survey has found nodes laid out like an orchard, and two seers have read it. Play this first.
    rounds: 6
    deployment: 4
    nodes: [9/9, 18/9, 27/9, 9/18, 18/18, 27/18, 9/27, 18/27, 27/27]
    scoring: A victory point for each node you control, or 2 for one in the row nearest the enemy.
    twist: None. Ground is everything.
  - name: The Deep Well
    image: art/deep_well.svg
    text: One node here goes down further than the rest, and it does not care to be drunk from.
    rounds: 5
    deployment: 6
    nodes: [18/18, 12/10, 24/10, 4/18, 32/18, 12/26, 24/26]
    scoring: 3 victory points if you control the Well, which is the centre node. The others score nothing.
    twist: >-
      The Well counts as three nodes when you tap. After you tap it, each of your wraiths on it
      takes a wound. No wraith may be summoned from the Well itself.
  - name: Guttering Lights
    image: art/guttering_lights.svg
    text: The field is dying. What is left of it by dawn will belong to one of you.
    rounds: 6
    deployment: 4
    nodes: [6/10, 18/8, 30/10, 12/18, 24/18, 6/26, 18/28, 30/26]
    scoring: >-
      A victory point for each node you control. You also score 2 at once whenever an enemy warlock
      or support unit is destroyed.
    twist: >-
      At the end of every round but the last, the player with fewer victory points removes any one
      node, and each model within 3″ of it takes a wound. If the scores are level, the player who
      went second chooses.
