# No trial names the thing that it tries. Every weapon, armour, ability, spell, calling and stat is
# put through all of them. In one, it must beat all of its kind that cost no more.
# The rules are in play/measures.yaml.
trials:
  # Fights
  - name: An even fight
    kit: cudgel plate prowess
    score: bout(model, anyone("gambeson"))

  - name: A foe in full harness
    kit: cudgel plate prowess prowess
    score: bout(model, anyone("plate shield toughness"))

  - name: A foe on the ground
    kit: cudgel mail
    score: bout(model, anyone("plate shield prone"))

  - name: Charged by a lancer
    kit: cudgel mail
    score: bout(model, anyone("lance mail mounted charged"))

  - name: Two against one
    kit: great_axe gambeson
    score: bout(model, anyone("mail charged"), 1)

  - name: Two champions
    kit: sword plate strength strength strength strength
    score: bout(model.replace(effort=2), anyone("great_axe mail strength strength strength"))

  - name: An axeman outmatched
    kit: great_axe plate
    score: bout(model, anyone("plate prowess prowess prowess"))

  - name: Wounded and fighting
    kit: sword plate prowess prowess
    score: bout(lose(model, 6), anyone())

  - name: Beside a vampire
    kit: sword
    score: bout(model.replace(friends=[Friend(characters["sir_malgrin"], full_pack(), 12)]), anyone())

  - name: A charge
    kit: mace plate mounted
    score: bout(model.replace(moved=True, charged=True), anyone("plate"))

  - name: Riding into a crowd
    kit: lance sword plate mounted
    score: after_the_charge(model, anyone("plate"))

  # Challenges
  - name: A course of a joust
    kit: lance plate mounted
    score: lance_harm(model, anyone("lance plate mounted")) - lance_harm(anyone("lance plate mounted"), model)

  - name: A pass of a duel
    kit: sword plate charm
    score: >-
      [gain(model, met.model) - gain(foe, met.other) for foe in [anyone("plate")]
      for met in [cross_swords(model.replace(weapon=foe.weapon), guards["feint"], foe, guards["feint"])]][0]

  # Shots and spells
  - name: A far foe
    kit: cudgel accuracy accuracy
    score: act_on(model, anyone("gambeson"), "foe", 18)

  - name: A shot from a stand
    kit: bow
    score: act_on(model, anyone("gambeson"), "foe", 18)

  - name: A shot on the move
    kit: bow moved
    score: act_on(model, anyone("gambeson"), "foe", 18)

  - name: A near foe
    kit: cudgel
    score: act_on(model, anyone("gambeson"), "foe", 9)

  - name: A scholar and a foe in full harness
    kit: cudgel education education education
    score: act_on(model, anyone("plate shield toughness"), "foe", 9)

  - name: A caster in iron
    kit: cudgel mail elf_shot
    score: act_on(model, anyone("gambeson"), "foe", 9)

  # Position
  - name: An archer holds off a foe
    kit: bow
    score: hold_off(model, True)

  - name: A scholar holds off a foe
    kit: cudgel education education education
    score: hold_off(model, True)

  - name: A scholar holds a causeway
    kit: cudgel education education education
    score: hold_off(model, False)

  - name: Across a meadow under arrows
    kit: plate
    score: cross(model, grounds["open"])

  - name: Through a bog under arrows
    kit: gambeson
    score: cross(model, grounds["rough"])

  - name: Alone under arrows
    kit: education education education
    score: weather(model, False)

  - name: A warband under arrows
    kit: education education education
    score: weather(model, True)

  # Friends
  - name: A bleeding friend at hand
    score: act_on(model, lose(anyone("pierced_lung"), 5), "friend", 0)

  - name: A bleeding friend out of reach
    kit: education education education
    score: act_on(model, lose(anyone("pierced_lung"), 5), "friend", 4)

  - name: A blow at the knight
    kit: plate
    score: >-
      gain(model, blow(anyone(), model).other) if may(model, "step_in", anyone(), 1)
      else knight_times * gain(anyone("mail"), blow(anyone(), anyone("mail")).other)

  - name: Three shaken friends
    score: sum(gain(lose(anyone(), 0, 8), one) for one in rally(model, [lose(anyone(), 0, 8)] * 3))

  - name: A friend has died
    score: gain(model, end_turn(test_nerve(model).model))
