conditions:
  - name: Helpless
    icon: sleep
    text: It can do nothing, and attacks on it need no roll.
    effects:
      - {when: always, set: {acts: false, helpless: true}}

  - name: Compelled
    icon: command
    text: It spends its turn as the magic demands, and does nothing else.
    effects:
      - {when: always, set: {acts: false}}

  - name: Thrall
    icon: dominate
    text: It takes its master's side.
    effects:
      - when: always
        set:
          side: >-
            [one.side for one in who.held if condition in one.conditions][-1]

  - name: Becalmed
    icon: old_friend
    text: It may move and talk, but cannot attack or cast.
    effects:
      - {when: always, set: {may_attack: false, may_cast: false}}

  - name: Blind
    icon: blind
    text: >-
      Take {{ unseen_penalty }} off its Attack. It can cast only by touch, or on itself.
    effects:
      - {when: always, set: {sees: false}}

  - name: Unseen
    icon: invisibility
    text: Take {{ unseen_penalty }} off attacks on it.
    effects:
      - {when: always, set: {hidden: true}}

  - name: Silenced
    icon: silenced
    text: It cannot speak, and so cannot cast.
    effects:
      - {when: always, set: {speaks: false}}

  - name: Stuck
    icon: swallow
    text: It cannot move.
    effects:
      - {when: always, set: {may_move: false}}

  - name: Prone
    icon: tremor
    amount: 4
    text: Take {{ condition.amount }} off its Attack while it picks itself up.
    effects:
      - {when: always, add: {attack: -condition.amount}}

  - name: Gone
    icon: outer_dark
    text: It is elsewhere. It can do nothing, and nothing can reach it.
    effects:
      - {when: always, set: {acts: false, reachable: false}}

armours:
  - {name: Leather, armour: 4, keeps: 2/3}
  - {name: Mail, armour: 6, keeps: 1/3}
