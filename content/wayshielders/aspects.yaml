aspects:
  - name: Commander
    flavour: People do braver things when somebody is counting on them.
    passives:
      - name: Steady Voice
        text: Hirelings in your melee have +4 to morale.
      - name: Drilled
        text: Near allies add your Wisdom to Initiative.
      - name: Nobody Left Behind
        text: While you are in a melee, allies leave it with no parting blow.
    actives:
      - name: Close Ranks
        text: >-
          When you defend, each ally in your melee gains 2 focus, even one who normally has none.
      - name: Now!
        cost: 3
        text: Once a turn, a near ally makes a weapon attack at once.

  - name: Berserker
    flavour: Calm is only something to get out of the way.
    passives:
      - name: Red Mist
        text: While you have no focus, you have +{{ red_mist(0) }} to hit and damage in melee.
      - name: Past Fear
        text: Fear and confusion never take hold of you while you are in a melee.
      - name: Not Yet
        text: When you go down, take one more whole turn at once.
    actives:
      - name: Let Go
        cost: 1
        text: >-
          As you attack in melee, spend this and all your other focus. Add what you spent to the
          damage.
      - name: Howl
        cost: 2
        peril: 1
        text: >-
          As a Move, make a fear attack on every foe in your melee: Strength vs Will, 1d6.

  - name: Void Disciple
    flavour: The dark was here first, and it remembers its friends.
    passives:
      - name: Shadow Step
        text: If you start your turn in shadow, you have an extra Move.
      - name: Night Eyes
        text: You see in the dark.
      - name: Hollow
        text: In shadow, you have +2 to all defences against attacks from outside your melee.
    actives:
      - name: Eclipse
        cost: 2
        text: When your attack hits, the target must save or be blinded.
      - name: Swallow the Light
        cost: 3
        text: >-
          As an action, put out a near light or fire. You and the allies in your melee are hidden,
          and stay so for a round even while fighting.

  - name: Brawler
    flavour: Weapons are for people who plan ahead.
    passives:
      - name: Hard Knuckles
        text: Unarmed, you have +1 to hit and your damage is 2d6.
      - name: Clinch
        text: A foe that you hit unarmed is held, if you wish and it is no larger than you.
      - name: Roll With It
        text: When a melee attack hits you, you may fall prone to halve the damage.
    actives:
      - name: Wrist Lock
        cost: 1
        text: Your unarmed attack has an edge, and a hit disarms the target.
      - name: Human Shield
        cost: 2
        text: When an attack hits you, a held or prone foe in your melee takes the damage instead.

  - name: Anatomist
    flavour: You have seen how people are put together, and were not impressed.
    passives:
      - name: Triage
        text: >-
          Near allies who are down have an edge on saving throws. You can tell any creature's hit
          points at a glance.
      - name: Where It Hurts
        text: Your hits on a living foe that is prone, held or dazed deal 3 extra damage.
      - name: Good Stitches
        text: Allies who rest with you regain extra hit points equal to your Intelligence.
    actives:
      - name: This Will Sting
        text: >-
          As an action, treat yourself or a willing ally in your melee. Spend 1 or more of the
          patient's focus, and they heal that much plus your Intelligence.
      - name: Nerve Strike
        cost: 2
        text: >-
          When your melee attack hits a living foe, it is weakened and dazed. One save ends both.

  - name: Assassin
    flavour: The best fight has one blow in it.
    passives:
      - name: Unremarkable
        text: >-
          If you are in shadow when a fight starts, you start it hidden, and roll your focus at
          once.
      - name: Clean Work
        text: When your attack from hiding fells its target, you stay hidden.
      - name: Patience
        text: >-
          For each turn that you spend hidden without attacking, up to three, your next attack has
          +1 to hit and +2 damage.
    actives:
      - name: Killing Stroke
        cost: 2
        text: When you hit from hiding, deal 1d8 extra damage.
      - name: Vanish
        cost: 3
        text: >-
          As a Move, leave your melee with no parting blow, step into a near shadow and be hidden.

  - name: Bulwark
    flavour: A wall that can be carried to where it is needed.
    passives:
      - name: Shieldmate
        text: While you hold a shield, one ally in your melee also has its bonus to Armor.
      - name: Rooted
        text: While you have focus, you cannot be pushed, held or knocked prone.
      - name: Answering Wall
        text: While you are defending, a foe that misses you in melee takes 3 damage.
    actives:
      - name: Interpose
        cost: 1
        text: When an ally in your melee is attacked, the attack is made on you instead.
      - name: Shut the Way
        cost: 2
        text: >-
          When you defend, name an exit of your zone. For a round, no creature or attack passes it.

  - name: Cinderblood
    flavour: You swallowed a spark from a core. It has not gone out.
    passives:
      - name: Ember Heart
        text: >-
          You can glow like a torch, with your hands free. Starting to glow is making a light. You
          never burn.
      - name: Feed the Flame
        text: Gain 1 focus whenever a near foe takes damage from burning.
      - name: Scalding Blood
        text: A foe whose melee attack costs you hit points starts burning.
    actives:
      - name: Kindle
        cost: 2
        text: When your attack hits, the target starts burning.
      - name: Flashover
        cost: 3
        peril: 1
        text: >-
          As an action, attack everyone in one near melee but yourself: Intelligence vs Reflex, 2d8.

  - name: Augur
    flavour: You live half a breath ahead of everyone else.
    passives:
      - name: Forewarned
        text: You roll your focus as a fight starts, before you have acted.
      - name: Bad Feeling
        text: Before you open a door, the Arbiter tells you whether a monster is behind it.
      - name: Two Futures
        text: >-
          Once a delve, the Arbiter rolls two dice for a Chaos roll, and you choose which is kept.
    actives:
      - name: Duck
        cost: 2
        text: When an attack hits a near ally, it is rolled again.
      - name: It Is Written
        cost: 3
        text: >-
          As a Move, roll a d20 and leave it on the table. Later in this fight, it replaces any one
          d20 before that is rolled.

  - name: Mountebank
    flavour: If they are watching your left hand, the right is free.
    passives:
      - name: Patter
        text: You have an edge on tests to lie, haggle or stall, in any language or none.
      - name: Play to the Crowd
        text: Once a round, gain 1 focus when an attack misses you.
      - name: Wrong Man
        text: >-
          When a melee attack on you rolls a 1, 2 or 3, it hits another foe in that melee instead.
    actives:
      - name: Look Behind You
        cost: 1
        text: As a Move, distract a near foe. The next attack on it has an edge.
      - name: Shell Game
        cost: 2
        text: >-
          As an action, make a confusion attack on every foe in your melee: Intelligence vs Will,
          1d6.
