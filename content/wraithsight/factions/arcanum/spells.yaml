spells:
  - name: Aether Lance
    image: art/arcanum/aether_lance.svg
    faction: arcanum
    extra: 1
    difficulty: 11
    range: 14
    damage: 7/3
    target: One enemy
    text: >-
      If this destroys a wraith, the nearest other enemy within {{ spell.spread }}″ of it takes
      {{ plural(spell.amount, "wound") }}.
    aim: enemy
    amount: 1
    spread: 3
    does: >-
      hurt_all(battle, sorted(friends_near(battle, target, spell.spread),
      key=lambda one: squared_distance(one.at, target.at))[:1], spell.amount)
      if target.is_wraith and battle.models[target.number].gone else battle
    flavour: The shortest proof.

  - name: Injunction
    image: art/arcanum/injunction.svg
    faction: arcanum
    extra: 1
    difficulty: 10
    range: 12
    target: One enemy wraith
    text: The target is Slowed, and is not on any node until your next turn.
    aim: enemy
    allows: target.is_wraith
    gives: [slowed]
    lasts: tap
    effects: [{when: choosing, set: {can_hold: false}}]
    flavour: Cease, and also desist.

  - name: Amendment
    image: art/arcanum/amendment.svg
    faction: arcanum
    extra: 0
    difficulty: 9
    range: 8
    target: One friendly wraith
    text: The target regains {{ spell.amount }} Essence.
    aim: side
    allows: target.is_wraith
    amount: 2
    does: healed(battle, target.number, spell.amount)
    flavour: For “destroyed”, read “delayed”.

  - name: Transposition
    image: art/arcanum/transposition.svg
    faction: arcanum
    extra: 2
    difficulty: 11
    range: 10
    target: One friendly wraith
    text: >-
      Swap the target with another friendly wraith within {{ spell.spread }}″ of it. Neither
      counts as moving or breaking away.
    aim: side
    allows: target.is_wraith
    spread: 10
    by_hand: position
    flavour: Let x stand for y.

  - name: Circle of Exclusion
    image: art/arcanum/circle_of_exclusion.svg
    faction: arcanum
    extra: 1
    difficulty: 10
    range: 14
    area: &circle 3
    target: A point
    text: >-
      Mark the area. Until your next turn no enemy wraith may appear in it or move into it. Pay
      in full even if the area is empty.
    aim: enemy
    zone: *circle
    lasts: tap
    effects:
      - {when: appearing, set: {barred: true}}
      - {when: choosing, if: model.is_wraith, set: {can_stand: false}}
    flavour: Chalk is stronger than it looks.

  - name: Refutation
    image: art/arcanum/refutation.svg
    faction: arcanum
    extra: 3
    difficulty: 12
    range: 12
    area: 2
    damage: 6/5
    target: Every model in the area
    text: >-
      Wraiths summoned since your last turn have {{ spell.amount }} less Defence against this
      spell.
    aim: any
    amount: 2
    effects:
      - when: spell_hits
        if: target.summoned is not None and target.summoned >= battle.turn - 1
        add: {defence: -spell.amount}
    flavour: It follows that you do not exist.
