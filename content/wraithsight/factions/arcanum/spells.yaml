spells:
  - name: Aether Lance
    faction: arcanum
    extra: 1
    difficulty: 11
    range: 14
    damage: 7/3
    target: One enemy
    text: If this destroys a wraith, the nearest other enemy within 3″ of it takes a wound.
    flavour: The shortest proof.

  - name: Injunction
    faction: arcanum
    extra: 1
    difficulty: 10
    range: 12
    target: One enemy wraith
    text: The target is Slowed, and is not on any node until your next turn.
    flavour: Cease, and also desist.

  - name: Amendment
    faction: arcanum
    extra: 0
    difficulty: 9
    range: 8
    target: One friendly wraith
    text: The target regains 2 Essence.
    flavour: For “destroyed”, read “delayed”.

  - name: Transposition
    faction: arcanum
    extra: 2
    difficulty: 11
    range: 10
    target: One friendly wraith
    text: >-
      Swap the target with another friendly wraith within 10″ of it. Neither counts as moving or
      breaking away.
    flavour: Let x stand for y.

  - name: Circle of Exclusion
    faction: arcanum
    extra: 1
    difficulty: 10
    range: 14
    area: 3
    target: A point
    text: >-
      Mark the area. Until your next turn no enemy wraith may appear in it or move into it. It
      counts as catching someone even if it is empty.
    flavour: Chalk is stronger than it looks.

  - name: Refutation
    faction: arcanum
    extra: 3
    difficulty: 12
    range: 12
    area: 2
    damage: 6/5
    target: Every model in the area
    text: Wraiths summoned since your last turn have 2 less Defence against this spell.
    flavour: It follows that you do not exist.
