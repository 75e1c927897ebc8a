spells:
  - name: Call the Rain
    cost: 1
    difficulty: fair
    range: Any
    text: Rain begins and does not stop by itself. If it is raining already, it stops.
    flavour: Pour a cup of the spring on the stone, and stand back.

  - name: Fern Seed
    cost: 2
    difficulty: easy
    range: Touch
    text: You or a friend become hidden, even in the open, and may move without coming out of hiding until the end of next turn. Charging still ends it.
    flavour: Gathered on Midsummer Eve, in a pewter dish.

  - name: Elf-shot
    cost: 2
    difficulty: fair
    range: 12 in
    text: Strike a foe as if with a hit from a bow. Armour and shield count for nothing.
    flavour: The surgeon found a flint, and no hole where it went in.

  - name: False Lantern
    cost: 2
    difficulty: fair
    range: 12 in
    text: A foe who is not engaged makes a hard Wits test. If it fails, you move it as far as its Speed, but not off the field.
    flavour: It looked so like the light of home.

  - name: Wall of Briars
    cost: 3
    difficulty: fair
    range: 12 in
    text: Raise a hedge 6 inches long, clear of all models, for the rest of the quest. It blocks sight, and crossing it costs a whole move and 2 hearts.
    flavour: A hundred years' growth in a breath.

  - name: The Washer at the Ford
    cost: 3
    difficulty: fair
    range: 12 in
    text: A foe tests nerve, a step harder. If it fails, it must also discard a diamond.
    flavour: Whose shirt is that she is wringing out?

  - name: Grail Dew
    cost: 4
    difficulty: hard
    range: Touch
    text: You or a friend stop bleeding, and shuffle one injury back among the clubs. Lost hearts stay lost.
    flavour: One drop, from a cup that someone else found.

  - name: Sleep Under the Hill
    cost: 5
    difficulty: dire
    range: 6 in
    text: A foe falls prone and does not move, act or bleed. It wakes when another model touches it, or a blow is struck at it.
    flavour: Only until morning. She did not say which.
