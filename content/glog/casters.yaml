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
      - name: Safety casting
        field: turns_to
        text: Once a day, after rolling, turn a die to {{ caster.turns_to }}.
      - name: Preparation
        text: >-
          Assign your dice to spells beforehand; a spell is cast only with its own. Dice that
          return are unassigned. Ten minutes with your spellbook assigns them again.
        effects:
          - {when: choosing, if: spell != who.reading, set: {left: who.assigned.count(spell)}}
      - name: Book casting
        text: >-
          Before initiative, open a book or scroll in both hands. You act last, and cast from it
          with one unassigned die. Harm or disruption makes it fizzle. The page is blank until
          morning.
        effects:
          - {when: always, if: who.reading is not None, set: {late: true}}
          - {when: choosing, if: spell == who.reading, set: {known: true, left: 1}}

  - name: Warlock
    virtue: The strongest
    text: Something lent you this power, and it likes to see you overdraw.
    pool: *die_a_level
    known: [2, 3, 4, 5]
    lost_on: *usual_loss
    turns_to: 6
    overchannels: true
    abilities:
      - name: Power casting
        field: turns_to
        text: Once a day, after rolling, turn a die to {{ caster.turns_to }}.
      - name: Overchannel
        field: overchannels
        text: >-
          After rolling, you may roll one more die, add it to the sum and take its face as
          damage. It is not from your pool and is never lost. It can make doubles and triples:
          if it matches another die, take {{ backlash() }}d6 more damage.

  - name: Sorcerer
    virtue: The most castings, the narrowest choice
    text: You studied nothing. Your spells are a hive of living things, and you are the skep.
    pool: *die_a_level
    known: [1, 2, 2, 3]
    lost_on: 6
    abilities:
      - name: Natural casting
        field: lost_on
        text: You lose a die only when it shows {{ caster.lost_faces }}.
      - name: In the blood
        field: known
        text: >-
          Choose a bloodline for your mutation and your school. You do not choose your spells:
          each hatches at random from the bloodline's.
      - name: The hive
        text: >-
          Each dawn one of your spells, at random, wakes restless. Until you cast it, take
          {{ restless_penalty }} off the sum of every other.
        effects:
          - {when: waking, set: {restless: "draw(known, 1)[0] if known else None"}}
          - when: summing
            if: who.restless is not None and spell != who.restless
            add: {bonus: -restless_penalty}

  - name: Cleric
    virtue: The most reliable
    text: Your god pays a daily wage, and there is never any change.
    pool: [3, 5, 7, 9]
    known: [2, 3, 4, 5]
    lost_on: 1
    sheltered: true
    abilities:
      - name: Daily bread
        field: pool
        text: >-
          You have more dice than other casters, but lose every die that you roll. Roll no more
          dice for one spell than your level, and {{ dice_limit() }} at most.
      - name: Patience
        text: Your god will not be hurried. After you cast, you cannot cast on your next turn.
        effects:
          - when: spending
            set:
              result: result.replace(who=hold(result.who, Held(ability.name, 1)))
          - when: choosing
            if: any(one.name == ability.name for one in who.held)
            set: {left: 0}
      - name: Shelter
        field: sheltered
        text: Doubles and triples bring you no chaos and no corruption.
      - name: Patron
        text: >-
          Your god has a daily price. Leave it unpaid, and you wake with half your dice, rounded
          down. The referee, speaking for your god, may pick your spells.
        effects:
          - {when: waking, if: not paid, set: {pool: pool // 2}}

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
          is granted. Never ask for the same thing twice in a day.
        effects:
          - {when: choosing, set: {known: spell not in who.spent}}
          - {when: spending, set: {power: "granted(total, level, nearness_of(who, spell))"}}
          - {when: spending, add: {spent: spell}}
      - name: Unsheltered
        field: lost_on
        text: >-
          Granted or not, you lose dice as usual, and suffer the chaos, corruption and dooms
          of your god's school.

bloodlines:
  - name: Fire Blood
    school: cosmomancer
    text: You are immune to fire, and can eat anything that burns. A chair leg is a fair lunch.
    effects: [{when: hurting, if: harm == "fire", set: {taken: 0}}]
    spells: [firebolt, fireball, falling_star]
    flavour: Grandmother slept in the hearth, and the family does not discuss it.

  - name: Fish Blood
    school: biomancer
    text: You breathe water as well as air, and can talk to fish. Few fish have much news.
    effects: [{when: always, set: {gills: true}}]
    spells: [waterbreathing, borrowed_organ, torpor]
    flavour: The midwife threw you back twice.

  - name: Stone Blood
    school: cthonomancer
    text: >-
      While your bare feet are on rock or earth, nothing can knock you [[condition:prone]], and
      you find the Unseen by their footsteps.
    effects:
      - {when: always, if: not flies, add: {shrugs: 'conditions["prone"]'}}
      - {when: always, if: not flies, set: {finds: true}}
    spells: [flint_skin, tremor, moles_door]
    flavour: You were a quiet baby, and it took two to lift you.

  - name: Cuckoo Blood
    school: enchanter
    text: >-
      You can copy any voice that you have heard, and any household that you walk into at
      mealtime lays a place for you.
    by_hand: story
    spells: [old_friend, mislay, command]
    flavour: You had three brothers, at first.
