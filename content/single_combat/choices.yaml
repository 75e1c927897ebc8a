stances:
  - name: Press
    image: art/stances/press.svg
    count: 2
    beats: feint
    penalty: -1
    text: >-
      Go straight in. An opponent who chose {{ stance.beats.name }} takes
      {{ signed(stance.penalty) }}.
    effects:
      - {when: facing, if: stance_of(us) == stance.beats, add: {factor: stance.penalty}}
  - name: Guard
    image: art/stances/guard.svg
    count: 2
    beats: press
    penalty: -1
    text: >-
      Let them come. An opponent who chose {{ stance.beats.name }} takes
      {{ signed(stance.penalty) }}. A kill that you strike is only a wound.
    effects:
      - {when: facing, if: stance_of(us) == stance.beats, add: {factor: stance.penalty}}
      - {when: striking, if: result == "kill", set: {result: '"wound"'}}
  - name: Feint
    image: art/stances/feint.svg
    count: 2
    beats: guard
    penalty: -2
    text: >-
      Show one blow and strike another. An opponent who chose {{ stance.beats.name }} takes
      {{ signed(stance.penalty) }}.
    effects:
      - {when: facing, if: stance_of(us) == stance.beats, add: {factor: stance.penalty}}

feats:
  - name: Dead Eye
    image: art/feats/dead_eye.svg
    cost: 4
    text: When you shoot and your minus die is the higher, roll both dice again, once.
    effects:
      - {when: rolling, if: missiles and rolled < 0, reroll: rolled}
  - name: Dodger
    image: art/feats/dodger.svg
    cost: 3
    value: 1
    text: Your Defence is your casualties at factor {{ defence_factor + feat.value }}, not {{ defence_factor }}.
    effects:
      - {when: shot_at, add: {result: feat.value}}
  - name: Fury
    image: art/feats/fury.svg
    cost: 3
    value: 1
    text: >-
      Being Wounded gives you {{ signed(modifiers["wounded"].value + feat.value) }} in place of
      {{ signed(modifiers["wounded"].value) }}.
    effects:
      - when: attacking
        if: us.wounded and modifier_for(weapon, "wounded") < 0
        add: {factor: feat.value}
  - name: Giant-killer
    image: art/feats/giant_killer.svg
    cost: 2
    text: You count as Stronger against an opponent who has more figures than you.
    effects:
      - {when: attacking, if: them.fighter.figures > us.fighter.figures, set: {stronger: true}}
  - name: Hard to Kill
    image: art/feats/hard_to_kill.svg
    cost: 2
    text: When you fail a Physique roll in a duel, roll again, once.
    effects:
      - {when: bearing, if: not bears, reroll: bears}
  - name: Wary
    image: art/feats/wary.svg
    text: An opponent gets no bonus from Opening against you.
    effects:
      - {when: attacked, if: charge > 0, set: {charge: 0}}
