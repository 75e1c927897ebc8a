casters:
  - name: Wizard
    virtue: The most flexible
    text: You can learn any spell of any school, provided that you saw the need coming.
    pool: &die_a_level [1, 2, 3, 4]
    known: [3, 4, 5, 6]
    lost_on: &usual_loss 5
    turns_to: 1
    bookish: true
    abilities:
      - name: Restraint
        text: Once a day, after rolling, turn a die to {{ caster.turns_to }}.
      - name: Preparation
        text: >-
          Assign your dice to spells beforehand; a spell is cast only with its own. Dice that
          return are unassigned. Ten minutes with your spellbook assigns them again.
      - name: Off the page
        text: >-
          Cast from a book or scroll with exactly one unassigned die. It takes both hands and
          you lose initiative. Harm or disruption makes it fizzle. The spell is back on its
          page next morning.

  - name: Warlock
    virtue: The strongest
    text: Something lent you this power, and it likes to see you overdraw.
    pool: *die_a_level
    known: [2, 3, 4, 5]
    lost_on: *usual_loss
    turns_to: 6
    overchannels: true
    abilities:
      - name: Excess
        text: Once a day, after rolling, turn a die to {{ caster.turns_to }}.
      - name: Overchannel
        text: >-
          After rolling, you may roll one more die, add it to the sum and take its face as
          damage. It is not from your pool and is never lost. It can make doubles and triples:
          if it matches another die, take {{ backlash() }}d6 more damage.

  - name: Sorcerer
    virtue: The most castings, the narrowest choice
    text: You studied nothing. An ancestor did something unwise, and it runs in the family.
    pool: *die_a_level
    known: [1, 2, 2, 3]
    lost_on: 6
    abilities:
      - name: Deep well
        text: You lose a die only when it shows {{ caster.lost_faces }}.
      - name: In the blood
        text: >-
          Choose a bloodline. It gives you a helpful mutation, your school, and the only spells
          that you learn unaided.

  - name: Cleric
    virtue: The most reliable
    text: Your god pays a daily wage, and there is never any change.
    pool: [3, 5, 7, 9]
    known: [2, 3, 4, 5]
    lost_on: 1
    sheltered: true
    abilities:
      - name: Daily bread
        text: >-
          You have more dice than other casters, but lose every die that you roll. Roll no more
          dice for one spell than your level, and {{ dice_limit() }} at most.
      - name: Shelter
        text: Doubles and triples bring you no chaos and no corruption.
      - name: Thy will be done
        text: The referee, speaking for your god, may pick your spells.

  - name: Saint
    virtue: The improviser
    text: You have no spell list. You have somebody's ear.
    pool: *die_a_level
    lost_on: *usual_loss
    abilities:
      - name: Miracles
        text: >-
          Ask for anything. The referee names the sum that it needs, which is lower the nearer
          it lies to your god's domain. Then choose your dice and roll. Fall short, and nothing
          is granted.
      - name: Unsheltered
        text: >-
          Granted or not, you lose dice as usual, and suffer the chaos, corruption and dooms
          of your god's school.

bloodlines:
  - name: Fire Blood
    school: cosmomancer
    text: You are immune to fire, and can eat anything that burns. A chair leg is a fair lunch.
    spells: [firebolt, fireball, falling_star]
    flavour: Grandmother slept in the hearth, and the family does not discuss it.

  - name: Fish Blood
    school: biomancer
    text: You breathe water as well as air, and can talk to fish. Few fish have much news.
    spells: [waterbreathing, borrowed_organ, torpor]
    flavour: The midwife threw you back twice.

  - name: Stone Blood
    school: cthonomancer
    text: >-
      While your bare feet are on rock or earth, nothing can shove you or knock you down, and
      you feel every footstep within 30'.
    spells: [flint_skin, tremor, moles_door]
    flavour: You were a quiet baby, and it took two to lift you.

  - name: Cuckoo Blood
    school: enchanter
    text: >-
      You can copy any voice that you have heard, and any household that you walk into at
      mealtime lays a place for you.
    spells: [old_friend, mislay, command]
    flavour: You had three brothers, at first.
