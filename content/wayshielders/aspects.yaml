aspects:
  - name: Commander
    flavour: People do braver things when somebody is counting on them.
    theme: {primary: "#28497a"}
    passives:
      - name: Steady Voice
        text: Hirelings in your melee have +{{ power.amount }} to morale.
        amount: 4
        effects: [{when: seeing_test, if: 'event.about == "morale" and together(me, actor)', add: {bonus: x}}]
        examples: Friend tests morale => 1d20+4
      - name: Drilled
        text: Near allies add your Wisdom to Initiative.
        effects: [{when: seeing_initiative, if: 'allied(me, target)', add: {amount: me.abilities.wisdom}}]
        examples: Hero fights => Friend has Initiative 14
      - name: Nobody Left Behind
        text: Allies leave your melee with no parting blow.
        effects:
          - {when: seeing_attack, if: 'event.about == "parting blow" and allied(me, target) and together(me, target)', set: {stopped: true}}
        examples: Friend plays step_out => Nobody Left Behind prevents
    actives:
      - name: Close Ranks
        text: When you defend, each ally in your melee gains {{ power.amount }} focus, even one who normally has none.
        amount: 2
        effects: [{when: using, if: event.about == "defend", add: {then: 'each(allies(delve, me, beside=True), happen("focus", me, x))'}}]
        examples: Hero plays defend => Friend has 2 focus
      - name: Now!
        cost: 3
        text: Once in your turn, a near ally makes a weapon attack at once.
        takes: no time
        once: turn
        during: a fight
        targets: ally
        effects:
          - {when: choosing, if: 'other.state != "up" or not foes(delve, other, in_hand(other).range == "melee")', set: {stopped: true}}
          - {when: affecting, add: {then: 'attack_on(other, foes(delve, other, in_hand(other).range == "melee")[:1])'}}
        examples: Hero uses Friend => Friend attacks Foe

  - name: Berserker
    flavour: Calm is only something to get out of the way.
    theme: {primary: "#9a2420"}
    passives:
      - name: Red Mist
        text: While you have no focus, you have +{{ power.amount }} to hit and damage in melee.
        amount: 2
        effects:
          - {when: attacking, if: 'me.focus == 0 and together(me, other)', add: {bonus: x}}
          - {when: hitting, if: 'me.focus == 0 and together(me, other)', add: {amount: x}}
        examples: [Hero keeps 0; Hero attacks Foe => 1d20+4, Hero keeps 0; Hero attacks Foe => Foe takes 7]
      - name: Past Fear
        text: Fear and confusion never take hold of you while a foe is in your melee.
        effects:
          - {when: afflicted, if: '(gives(event, "frightened") or gives(event, "confused")) and engaged(delve, me)', set: {stopped: true}}
        examples: Hero is frightened => Past Fear prevents
      - name: Not Yet
        text: Once a fight, when you would go down, take one more whole turn first.
        once: fight
        effects:
          - when: falling
            if: delve.fighting
            set: {stopped: true, then: 'heal(me, 1) + happen("moves", me, 1) + happen("actions", me, 1) + leave(me)'}
        leaves:
          lasts: fight
          once: true
          effects: [{when: seeing_turn_end, add: {then: 'happen("lose", me, me.hit_points)'}}]
        examples: [Hero takes 30 => Hero gains 1 action, Hero takes 30; Foe ends => Hero loses 1]
    actives:
      - name: Let Go
        text: When you hit in melee, spend all your focus and add it to the damage.
        effects: [{when: hitting, if: 'me.focus and together(me, other)', add: {amount: me.focus, then: 'happen("focus", me, -me.focus)'}}]
        examples: Hero attacks Foe => Foe takes 10
      - name: Howl
        cost: 2
        text: "As a Move, make a fear attack on every foe in your melee: {{ power.attack }}, {{ power.damage }}."
        takes: Move
        range: melee
        targets: foes in a melee
        attack: Strength vs Will
        damage: 1d8
        shakes: frightened
        examples: Hero uses Foe => Other is frightened

  - name: Void Disciple
    flavour: The dark was here first, and it remembers its friends.
    theme: {primary: "#322a5c"}
    passives:
      - name: Shadow Step
        text: If you start your turn in shadow, you have an extra Move.
        effects: [{when: starting_turn, if: 'in_shadow(delve, me)', add: {then: 'happen("moves", me, 1)'}}]
        examples: Hero stands; Hero starts => Hero gains 1 Move
      - name: Night Eyes
        text: You see in the dark.
        effects: [{when: afflicted, if: event.about == "darkness", set: {stopped: true}}]
        examples: Hero meets 4; Hero starts => Night Eyes prevents
      - name: Hollow
        text: In shadow, you have +{{ power.amount }} to all defences against attacks from outside your melee.
        amount: 2
        effects: [{when: attacked, if: 'in_shadow(delve, me) and not together(me, other)', add: {against: x}}]
        examples: Hero stands; Hero misses Foe; Foe misses Hero => against 14
    actives:
      - name: Eclipse
        cost: 2
        text: When your attack hits, the target must save or be blinded.
        effects: [{when: hitting, add: {then: 'save_or_be(other, "blinded")'}}]
        examples: Hero attacks Foe => Foe is blinded
      - name: Swallow the Light
        cost: 3
        text: As an action, put out a near light. You and the allies in your melee are hidden, and stay so for a round even while fighting.
        takes: action
        during: a fight
        effects:
          - {when: choosing, if: not lights(delve), set: {stopped: true}}
          - when: using
            add:
              then: >-
                [one for bearer in lights(delve)[:1] for one in cure(bearer, "lit")]
                + each([me] + allies(delve, me, beside=True), inflict(me, "hidden") + leave(me))
        leaves:
          to: nobody
          effects: [{when: losing, if: 'event.about in ["hit", "miss"]', set: {stopped: true}}]
        examples: Hero uses; Friend attacks Foe => Swallow the Light prevents its end

  - name: Brawler
    flavour: Weapons are for people who plan ahead.
    theme: {primary: "#8a4a1c"}
    passives:
      - name: Hard Knuckles
        text: Unarmed, you have +{{ power.amount }} to hit and your damage is {{ power.dice }}.
        amount: 1
        dice: 2d6
        effects:
          - {when: wielding, if: 'weapon == weapons["unarmed"]', add: {aim: power.amount}}
          - {when: wielding, if: 'weapon == weapons["unarmed"]', set: {damage: power.dice or damage}}
        examples: [Hero wields unarmed; Hero attacks Foe => 1d20+3, Hero wields unarmed; Hero attacks Foe => for 2d6+2]
      - name: Clinch
        text: A foe that you hit unarmed is held, unless it is large.
        effects: [{when: hitting, if: 'with_weapon(event) and unarmed(me) and not larger(other, me)', add: {then: 'inflict(other, "held")'}}]
        examples: Hero wields unarmed; Hero attacks Foe => Foe is held
      - name: Roll With It
        text: When a melee attack hits you, you may fall prone to halve the damage.
        effects: [{when: struck, if: 'together(me, other) and not has(me, "prone")', add: {halves: 1, then: 'inflict(me, "prone")'}}]
        examples: Foe attacks Hero => Hero takes 2
    actives:
      - name: Wrist Lock
        cost: 1
        text: Your unarmed attack has an edge, and a hit disarms the target.
        takes: action
        weapon: melee
        leaves: disarmed
        effects:
          - {when: choosing, if: not unarmed(me), set: {stopped: true}}
          - {when: attacking, add: {dice: 1}}
        examples: [Hero wields unarmed; Hero uses Foe => 2d20, Hero wields unarmed; Hero uses Foe => Foe is disarmed]
      - name: Human Shield
        cost: 2
        text: When an attack hurts you, a held or prone foe in your melee takes the damage instead.
        effects:
          - when: hurt
            if: event.defence and any(has(one, "held") or has(one, "prone") for one in foes(delve, me, beside=True))
            set:
              stopped: true
              then: harm([one for one in foes(delve, me, beside=True) if has(one, "held") or has(one, "prone")][0], event.amount)
        examples: Other is held; Foe attacks Hero => Other takes 5

  - name: Anatomist
    flavour: You have seen how people are put together, and were not impressed.
    theme: {primary: "#1f6660"}
    passives:
      - name: Triage
        text: Near allies who are down have an edge on saves. You can tell any creature's hit points at a glance.
        effects: [{when: seeing_test, if: 'event.about == "death" and allied(me, actor)', add: {dice: 1}}]
        examples: Friend tests death => 2d20
      - name: Where It Hurts
        text: Your hits on a living foe that is prone, held or dazed deal {{ power.amount }} extra damage.
        amount: 3
        effects: [{when: hitting, if: 'living(other) and any(has(other, one) for one in ["prone", "held", "dazed"])', add: {amount: x}}]
        examples: Foe is held; Hero attacks Foe => Foe takes 8
      - name: Good Stitches
        text: Allies who rest with you regain extra hit points equal to your Intelligence.
        effects: [{when: seeing_rest, if: 'allied(me, target)', add: {amount: me.abilities.intelligence}}]
        examples: Hero explores; Friend has rations; Hero plays rest => Friend rests for 1d8+3
    actives:
      - name: This Will Sting
        text: As an action, treat yourself or a willing ally in your melee. They turn focus into hit points, one for one, and heal your Intelligence besides.
        takes: action
        range: melee
        targets: self or ally
        effects:
          - {when: choosing, if: target.focus == 0, set: {stopped: true}}
          - when: affecting
            add:
              then: >-
                [one for spent in [max(1, min(target.focus, target.full - target.hit_points - me.abilities.intelligence))]
                 for one in happen("focus", target, -spent) + heal(target, spent + me.abilities.intelligence)]
        examples: Hero uses => Hero heals 7
      - name: Nerve Strike
        cost: 2
        text: When your melee attack hits a living foe, it is weakened and dazed.
        effects: [{when: hitting, if: 'living(other) and together(me, other)', add: {then: 'inflict(other, "weakened") + inflict(other, "dazed")'}}]
        examples: Hero attacks Foe => Foe is dazed

  - name: Assassin
    flavour: The best fight has one blow in it.
    theme: {primary: "#39424e"}
    passives:
      - name: Unremarkable
        text: If you are in shadow when a fight starts, you start it hidden, and roll your focus at once.
        effects: [{when: entering_fight, if: 'in_shadow(delve, me)', add: {then: 'inflict(me, "hidden") + first_focus(me)'}}]
        examples: Hero wields bow; Hero fights => Hero is hidden
      - name: Clean Work
        text: When your attack from hiding fells its target, you stay hidden.
        effects: [{when: losing, if: event.about == "hit" and other.state != "up", set: {stopped: true}}]
        examples: Hero is hidden; Foe bleeds 1; Hero attacks Foe => Clean Work prevents
      - name: Patience
        text: Each turn that you end hidden adds {{ power.amount }} damage to your next hit, up to {{ power.limit }}.
        amount: 2
        limit: 6
        effects:
          - when: ending_turn
            if: has(me, "hidden")
            add: {then: 'leave(me, min(power.limit, x + sum(one.amount or 0 for one in under(me, card.name))))'}
        leaves:
          lasts: fight
          once: true
          effects: [{when: hitting, add: {amount: x}}]
        examples: Hero is hidden; Hero ends; Hero ends; Hero attacks Foe => Foe takes 9
    actives:
      - name: Killing Stroke
        cost: 2
        text: When you hit from hiding, deal {{ power.dice }} extra damage.
        dice: 1d8
        effects: [{when: hitting, if: 'has(me, "hidden")', add: {then: 'harm(other, 0, card.dice)'}}]
        examples: Hero is hidden; Hero attacks Foe => leaving 12
      - name: Vanish
        cost: 3
        text: As a Move, leave your melee with no parting blow, step into a near shadow and be hidden.
        takes: Move
        during: a fight
        about: move
        effects: [{when: using, add: {then: 'place(me, clear_ground(delve)) + inflict(me, "hidden")'}}]
        examples: Hero uses => Hero is hidden

  - name: Bulwark
    flavour: A wall that can be carried to where it is needed.
    theme: {primary: "#4f5d3a"}
    passives:
      - name: Shieldmate
        text: While you hold a shield, one ally in your melee also has its bonus to Armor.
        effects:
          - when: seeing_attack
            if: event.defence == "Armor" and items["shield"] in me.cards and target.name in [one.name for one in allies(delve, me, beside=True)[:1]]
            add: {against: 'items["shield"].armor'}
        examples: Hero has shield; Foe attacks Friend => against 13
      - name: Rooted
        text: While you have focus, you cannot be pushed, held or knocked prone.
        effects:
          - {when: pushed, if: me.focus, set: {stopped: true}}
          - {when: afflicted, if: 'me.focus and (gives(event, "held") or gives(event, "prone"))', set: {stopped: true}}
        examples: Hero is held => Rooted prevents
      - name: Answering Wall
        text: While you are defending, a foe that misses you in melee takes {{ power.amount }} damage.
        amount: 3
        effects: [{when: missed, if: 'together(me, other) and (under(me, "Defend") or under(me, "Regroup"))', add: {then: 'harm(other, x)'}}]
        examples: Hero plays defend; Foe attacks Hero => Foe takes 3
    actives:
      - name: Interpose
        cost: 1
        text: When a foe attacks an ally in your melee, the attack is made on you instead.
        effects:
          - when: seeing_attack
            if: opposed(me, actor) and allied(me, target) and together(me, target) and event.source != card.name
            set: {stopped: true, then: 'attack_on(actor, [me], event.card, event.about)'}
        examples: Foe attacks Friend => Foe attacks Hero
      - name: Shut the Way
        cost: 2
        text: When you defend, name an exit of your zone. For a round, no creature or attack passes it.
        by_hand: position

  - name: Cinderblood
    flavour: You swallowed a spark from a core. It has not gone out.
    theme: {primary: "#b0440f"}
    passives:
      - name: Ember Heart
        text: You can glow like a torch, with your hands free. Starting to glow is making a light. You never burn.
        light: true
        effects: [{when: afflicted, if: 'gives(event, "burning")', set: {stopped: true}}]
        examples: [Hero is burning => Ember Heart prevents, Hero departs => Hero is lit]
      - name: Feed the Flame
        text: Gain {{ power.amount }} focus whenever a near foe takes damage from burning.
        amount: 1
        effects: [{when: seeing_harm, if: 'event.source == "Burning" and opposed(me, target)', add: {then: 'happen("focus", me, x)'}}]
        examples: Foe is burning; Foe starts => Hero has 6 focus
      - name: Scalding Blood
        text: A foe whose melee attack costs you hit points starts burning.
        effects:
          - {when: hurt, if: 'event.defence and together(me, other) and event.amount > me.focus', add: {then: 'inflict(other, "burning")'}}
        examples: Hero keeps 0; Foe attacks Hero => Foe is burning
    actives:
      - name: Kindle
        cost: 2
        text: When your attack hits, the target starts burning.
        effects: [{when: hitting, if: 'not has(other, "burning")', add: {then: 'inflict(other, "burning")'}}]
        examples: Hero attacks Foe => Foe is burning
      - name: Flashover
        cost: 3
        peril: 1
        text: "As an action, attack everyone else in one near melee: {{ power.attack }}, {{ power.damage }}."
        takes: action
        range: near
        targets: all in a melee
        attack: Intelligence vs Reflex
        damage: 2d8
        examples: Hero uses Foe => Hero hits Other for 2d8+2

  - name: Augur
    flavour: You live half a breath ahead of everyone else.
    theme: {primary: "#2a5f86"}
    passives:
      - name: Forewarned
        text: You roll your focus as a fight starts, before you have acted.
        effects: [{when: entering_fight, add: {then: first_focus(me)}}]
        examples: Hero keeps 0; Hero fights => Hero rolls focus
      - name: Bad Feeling
        text: Before you open a door, the Arbiter tells you whether a monster is behind it.
        by_hand: story
      - name: Two Futures
        text: Once a delve, the Arbiter rolls two dice for a Chaos roll, and you choose which is kept.
        once: delve
        effects: [{when: seeing_chaos, add: {dice: 1}}]
        examples: Hero builds core => 2d6+1
    actives:
      - name: Duck
        cost: 2
        text: Once a turn, when an attack hits a near ally, it is rolled again.
        once: turn
        effects: [{when: seeing_hit, if: 'allied(me, target)', set: {stopped: true, then: roll_again(event)}}]
        examples: Foe attacks Friend => Duck prevents the hit
      - name: It Is Written
        cost: 3
        text: >-
          As a Move, roll a d20 and leave it on the table. If it shows {{ power.limit }} or more, it is your next roll to
          hit. If not, it is that of the next attack on you.
        takes: Move
        during: a fight
        limit: 11
        effects: [{when: using, add: {then: '[one.replace(dice=Pool(1, 20)) for one in leave(me)]'}}]
        leaves:
          to: nobody
          lasts: fight
          once: true
          effects:
            - {when: attacking, if: 'x >= powers["augur.it_is_written"].limit', set: {face: x}}
            - {when: attacked, if: 'x < powers["augur.it_is_written"].limit', set: {face: x}}
        examples: Hero rolls 19; Hero uses; Hero rolls 2; Hero attacks Foe => rolls 21

  - name: Mountebank
    flavour: If they are watching your left hand, the right is free.
    theme: {primary: "#7d2a62"}
    passives:
      - name: Patter
        text: You have an edge on tests to lie, haggle or stall, in any language or none.
        effects: [{when: testing, if: event.about == "talk", add: {dice: 1}}]
        examples: Hero tests talk => 2d20
      - name: Play to the Crowd
        text: Once a round, gain {{ power.amount }} focus when an attack misses you.
        amount: 1
        once: round
        effects: [{when: missed, add: {then: 'happen("focus", me, x)'}}]
        examples: Foe misses Hero => Hero has 6 focus
      - name: Wrong Man
        text: When a melee attack on you rolls {{ power.amount }} or less, it hits another foe in that melee instead.
        amount: 3
        effects:
          - when: missed
            if: event.shown <= x and together(me, other)
            add: {then: 'each(another_foe(delve, me, other, beside=True), roll_again(event, face=20))'}
        examples: Foe misses Hero => Other takes 5
    actives:
      - name: Look Behind You
        cost: 1
        text: As a Move, distract a near foe. The next attack on it has an edge.
        takes: Move
        targets: foe
        leaves:
          lasts: fight
          once: true
          effects: [{when: attacked, add: {dice: 1}}]
        examples: Hero uses Foe; Friend attacks Foe => 2d20
      - name: Shell Game
        cost: 2
        text: "As a Move, make a confusion attack on every foe in your melee: {{ power.attack }}, {{ power.damage }}."
        takes: Move
        range: melee
        targets: foes in a melee
        attack: Intelligence vs Will
        damage: 1d8
        shakes: confused
        examples: Hero uses Foe => Other is confused
