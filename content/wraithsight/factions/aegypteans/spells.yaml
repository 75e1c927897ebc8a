spells:
  - name: Spear of Noon
    image: art/aegypteans/spear_of_noon.svg
    faction: aegypteans
    extra: 1
    difficulty: 11
    range: 14
    damage: 6/3
    target: One enemy
    text: >-
      Add 1 Firepower for each of your wraiths within {{ spell.spread }}″ of the origin, up to
      {{ spell.amount }}.
    aim: enemy
    spread: 3
    amount: 3
    effects:
      - when: spell_hits
        add:
          firepower: >-
            min(spell.amount, sum(one.is_wraith for one in friends_near(battle, origin,
            spell.spread)))
    flavour: No shadow to hide in.

  - name: Close Ranks
    image: art/aegypteans/close_ranks.svg
    faction: aegypteans
    extra: 0
    difficulty: 9
    range: 10
    target: One unengaged friendly wraith
    text: Move the target up to {{ spell.amount }}″ straight towards another friendly wraith.
    aim: side
    allows: target.is_wraith and not enemies_near(battle, target)
    amount: 4
    by_hand: position
    flavour: Dress by the right.

  - name: Weighing of the Heart
    image: art/aegypteans/weighing_of_the_heart.svg
    faction: aegypteans
    extra: 1
    difficulty: 11
    range: 10
    target: One enemy wraith
    text: >-
      If the target has half its Essence or less left, it takes {{ spell.amount }} wounds.
      Otherwise it is Shaken.
    aim: enemy
    allows: target.is_wraith
    amount: 2
    does: >-
      hurt(battle, target.number, spell.amount) if 2 * target.essence <= target.profile.essence
      else afflicted(battle, target.number, [conditions["shaken"]])
    flavour: The feather has never lost.

  - name: Smoking Mirror
    image: art/aegypteans/smoking_mirror.svg
    faction: aegypteans
    extra: 1
    difficulty: 10
    range: 12
    target: One friendly model
    text: Until your next turn, the first gun to hit the target also hits the attacker once.
    aim: side
    lasts: tap
    effects:
      - when: was_struck
        if: gun and dice.hits > 0
        set:
          after: rebounded(unmarked(after, whom, [spell]), who, weapon)
    flavour: Look closer.

  - name: Plague of Locusts
    image: art/aegypteans/plague_of_locusts.svg
    faction: aegypteans
    extra: 2
    difficulty: 11
    range: 14
    area: 3
    damage: 4/5
    target: Every enemy in the area
    text: Until your next turn the area is soft terrain.
    aim: enemy
    flavour: The eighth, and the noisiest.

  - name: Raise Obelisk
    image: art/aegypteans/raise_obelisk.svg
    faction: aegypteans
    extra: 2
    difficulty: 10
    range: 10
    target: A point clear of models and nodes
    text: >-
      Place the Obelisk token. Until you cast this again it is solid terrain, and wraiths within
      {{ spell.zone }}″ of it count it as {{ plural(spell.amount, "friend") }} for Phalanx.
    aim: side
    zone: 3
    amount: 1
    effects: [{when: forming, add: {friends: spell.amount}}]
    flavour: Some assembly was required.
