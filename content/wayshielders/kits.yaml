kits:
  - name: Verdant Disciple
    passive: +{{ kit.amount }} damage with wooden weapons.
    amount: 1
    effects: [{when: wielding, if: weapon.wooden, add: {extra: kit.amount}}]
    examples: Hero attacks Foe => Foe takes 6
    xp: Plant a seed in a zone that you have cleared of monsters.
    options:
      - name: Speak with Plants
        peril: 1
        asks: true
        text: Ask the Arbiter one question about what has passed the moss, roots or fungus here.
        takes: action
        by_hand: story
      - name: Grasping Roots
        text: Once a fight, a foe that you hit with a wooden weapon is held.
        once: fight
        effects: [{when: hitting, if: with_weapon(event) and in_hand(me).wooden, add: {then: 'inflict(other, "held")'}}]
        examples: Hero attacks Foe => Foe is held
      - name: Barkskin
        text: While you wear neither mail nor plate, you have +{{ power.amount }} Armor in any round in which you did not Move.
        amount: 2
        effects:
          - {when: attacked, if: event.defence == "Armor" and not me.moved and not any(one.metal for one in me.cards), add: {against: x}}
        examples: Foe attacks Hero => against 14
      - name: Green Rope
        text: Linger to grow a vine across a gap or up a wall. It bears any weight.
        takes: action
        builds: linger
        by_hand: making

  - name: Archer
    passive: +{{ kit.amount }} to hit with ranged weapons.
    amount: 1
    effects: [{when: wielding, if: weapon.range != "melee", add: {aim: kit.amount}}]
    examples: Hero stands; Hero wields bow; Hero attacks Foe => 1d20+3
    xp: Fell a foe from another zone before it has attacked anybody.
    options:
      - name: Point Blank
        text: You may use a ranged weapon while a foe is in your melee.
        effects: [{when: choosing, if: 'crowded(delve, me, event)', add: {amount: -1}}]
        examples: Hero wields bow; Hero attacks Foe => Foe takes 5
      - name: Overwatch
        text: As an action, take aim. For a round, shoot the first foe that Moves, with an edge.
        takes: action
        during: a fight
        effects: [{when: choosing, if: in_hand(me).range == "melee", set: {stopped: true}}]
        leaves:
          once: true
          effects:
            - {when: seeing_move, if: 'opposed(me, actor)', add: {then: '[one.replace(dice=Pool(2, 20)) for one in attack_on(me, [actor])]'}}
        examples: [Hero uses => Overwatch prevents, "Hero wields bow; Hero uses; Foe plays withdraw => Hero attacks Foe: 2d20"]
      - name: Fire Arrow
        peril: 1
        text: As an action, shoot with a ranged weapon. A target that you hit starts burning, and is a light until the fight ends.
        takes: action
        weapon: ranged
        leaves: burning
        effects: [{when: hitting, add: {then: 'inflict(other, "lit", "fight")'}}]
        examples: [Hero stands; Hero wields bow; Hero uses Foe => Foe is burning, Hero stands; Hero wields bow; Hero uses Foe => Foe is lit]
      - name: Trick Shot
        text: With no roll, hit any lever, cord or flame within far range.
        by_hand: story

  - name: Animal Trainer
    passive: >-
      A hound follows you, and keeps out of harm's way. Once a fight, as a Move, have it bite a near foe:
      your {{ kit.attack }}, {{ kit.damage }} with nothing added.
    takes: Move
    range: near
    once: fight
    attack: Wisdom vs Armor
    damage: 1d6
    effects: [{when: hitting, add: {amount: -event.amount}}]
    examples: [Hero uses Foe => Foe takes 3, Hero uses Foe; Hero uses Foe => Hero cannot use]
    xp: Get past a beast without anyone harming it.
    options:
      - name: Fetch
        text: The hound brings you anything of Load 1 or less within far range.
        by_hand: position
      - name: Drag Down
        text: A foe that the hound bites falls prone, unless it is large.
        effects: [{when: hitting, if: 'event.card == kits["animal_trainer"] and not larger(other, me)', add: {then: 'inflict(other, "prone")'}}]
        examples: Hero plays animal_trainer => Foe is prone
      - name: Good Nose
        text: The hound growls at any near trap or ambush. Nobody in your party is ever surprised.
        effects: [{when: seeing_status, if: 'gives(event, "surprised") and not opposed(me, target)', set: {stopped: true}}]
        examples: Friend is surprised => Good Nose prevents
      - name: Soothe
        text: As an action, make a {{ power.test }} test. A near beast stops fighting until it is attacked.
        takes: action
        targets: foe
        affects: beast
        test: {ability: Wisdom, grade: hard}
        effects: [{when: affecting, add: {then: 'happen("leave", other)'}}]
        examples: Foe becomes beast; Hero rolls 13; Hero uses Foe => Foe is out of the fight

  - name: Gravetender
    passive: +{{ kit.amount }} to all defences against the undead.
    amount: 2
    effects: [{when: attacked, if: other.nature == "undead", add: {against: x}}]
    examples: Foe becomes undead; Foe attacks Hero => against 14
    xp: Lay to rest, or carry home, somebody who died below.
    options:
      - name: Speak with Dead
        peril: 1
        asks: true
        text: Ask the Arbiter one question about what a corpse saw or knew in life.
        takes: action
        by_hand: story
      - name: Salt Line
        text: Once between rests, salt an exit as an action. The undead cannot cross it until the next Chaos roll.
        takes: action
        once: rest
        by_hand: position
      - name: Not Your Time
        text: Near allies who are down can fail {{ power.amount }} more save than usual before they die.
        amount: 1
        effects: [{when: seeing_slip, if: 'allied(me, target)', add: {amount: x}}]
        examples: Friend takes 10; Friend takes 1; Friend takes 1; Hero plays common_blood => Friend heals 3
      - name: Play Dead
        text: Fall prone as a Move. Monsters ignore you until you do something else.
        takes: Move
        during: a fight
        effects: [{when: using, add: {then: 'inflict(me, "prone")'}}]
        leaves:
          lasts: fight
          effects:
            - {when: chosen, if: 'opposed(me, other)', set: {stopped: true}}
            - {when: using, add: {then: 'remove(me, [status])'}}
        examples: [Hero uses => Hero is prone, Hero uses; Foe attacks Hero => Play Dead prevents]

  - name: Stonecutter
    passive: An edge on tests to climb, break or judge stonework.
    effects: [{when: testing, if: event.about == "climb" or event.about == "force", add: {dice: 1}}]
    examples: Hero tests climb => 2d20
    xp: Find a secret exit, or make an exit where there was none.
    options:
      - name: Speak with Stones
        peril: 1
        asks: true
        text: Ask the Arbiter one question about what lies behind, above or below a wall that you touch.
        takes: action
        by_hand: story
      - name: Find the Flaw
        text: Your hits on constructs deal {{ power.amount }} extra damage.
        amount: 3
        effects: [{when: hitting, if: other.nature == "construct", add: {amount: x}}]
        examples: Foe becomes construct; Hero attacks Foe => Foe takes 8
      - name: Wedge
        text: As a Move, jam a door or a trap. It stays jammed, even when traps reset.
        by_hand: making
      - name: Crawlway
        text: Once a delve, dig through one wall. This is both lingering and a loud act.
        takes: action
        once: delve
        builds: [linger, loud]
        by_hand: making

  - name: Lamplighter
    passive: When darkness comes, one light that you carry stays lit.
    effects: [{when: losing, if: event.about == "darkness", set: {stopped: true}}]
    examples: Hero is lit; Hero meets 4 => Lamplighter prevents
    xp: Leave a light burning in a zone that the guild has never mapped.
    options:
      - name: Slow Match
        text: Once between rests, make a light without building Peril.
        once: rest
        effects: [{when: seeing_peril, if: 'event.by == me.name and event.trigger == triggers["light"]', set: {stopped: true}}]
        examples: Hero builds light => Slow Match prevents
      - name: Bullseye
        text: Your light also fills one zone next to yours.
        by_hand: position
      - name: Flare
        peril: 1
        text: Once a fight, as a Move, blind every foe in your melee that fails a save.
        takes: Move
        once: fight
        range: melee
        targets: foes in a melee
        effects: [{when: affecting, add: {then: 'save_or_be(other, "blinded")'}}]
        examples: Hero uses Foe => Other is blinded
      - name: Warm Glow
        text: Hirelings in your light have an edge on morale.
        effects: [{when: seeing_test, if: 'event.about == "morale" and has(me, "lit")', add: {dice: 1}}]
        examples: Hero is lit; Friend tests morale => 2d20

  - name: Locksmith
    passive: An edge on tests to pick locks and disarm traps.
    effects: [{when: testing, if: event.about == "lock", add: {dice: 1}}]
    examples: Hero tests lock => 2d20
    xp: Open a lock that guards treasure, and leave it unbroken.
    options:
      - name: Lock It Behind You
        text: As a Move, lock any door. A monster needs a whole turn to break it.
        by_hand: position
      - name: Ear to the Door
        text: Listen at an exit to learn how many creatures are beyond it.
        by_hand: story
      - name: Salvage
        text: Once between rests, set a trap of salvaged parts as an action. The next foe to join your melee takes {{ power.dice }} damage.
        dice: 1d10
        takes: action
        once: rest
        leaves:
          lasts: zone
          once: true
          effects:
            - {when: seeing_move, if: 'opposed(me, actor) and together(me, target) and not together(me, actor)', add: {then: 'harm(actor, 0, powers["locksmith.salvage"].dice)'}}
        examples: Foe stands; Hero uses; Foe joins Hero => Foe takes 3
      - name: False Bottom
        text: Once a delve, roll two dice for treasure and keep one.
        once: delve
        effects: [{when: seeing_treasure, add: {dice: 1}}]
        examples: Hero loots => 2d20

  - name: Quartermaster
    load: 3
    passive: +{{ kit.load }} Load.
    examples: Hero shows => Load 11
    xp: Bring every hireling home alive, having set out with at least one.
    options:
      - name: Packed One
        text: Once a delve, find in your pack any item that costs {{ power.amount }} marks or less, and pay for it then.
        amount: 5
        by_hand: making
      - name: Hot Meal
        text: Once a delve, everyone who rests with you regains {{ power.amount }} extra hit points.
        amount: 3
        once: delve
        effects: [{when: seeing_camp, add: {then: 'each(party(delve), heal(me, x))'}}]
        examples: Hero explores; Hero plays rest => Friend heals 3
      - name: Catch!
        text: As a Move, toss an item to a near ally, who may use it at once.
        takes: Move
        during: a fight
        targets: ally
        effects:
          - {when: choosing, if: not any(one in me.cards and one.is_chosen for one in items), set: {stopped: true}}
          - when: affecting
            add:
              then: >-
                [event for item in [one for one in items if one in me.cards and one.is_chosen][:1] for event in
                 [one.replace(card=item) for one in happen("use_up", me)] + gain(other, item) + happen("actions", other, 1)
                 + [choice(other, item, other)]]
        examples: Hero has salve; Hero uses Friend => Friend heals 3
      - name: Scrounger
        text: When Chaos brings supplies, you find twice as much, and a purse of {{ power.amount }} marks.
        amount: 10
        effects:
          - when: seeing_omen
            if: lookup(tables["chaos"], max(1, event.amount)).supplies
            add: {then: 'omen_events(delve, lookup(tables["chaos"], max(1, event.amount))) + happen("marks", me, x)'}
        examples: Hero meets 2 => 110 marks

  - name: Duellist
    passive: +{{ kit.amount }} Armor while your melee holds only you and one foe.
    amount: 1
    effects:
      - {when: attacked, if: 'event.defence == "Armor" and len(foes(delve, me, beside=True)) == 1 and not allies(delve, me, beside=True)', add: {against: x}}
    examples: Friend stands; Other stands; Foe attacks Hero => against 13
    xp: Defeat a foe of your level or higher that nobody else has hurt.
    options:
      - name: Challenge
        text: Once a fight, as a Move, draw a near foe that is no beast into a melee of your own.
        takes: Move
        once: fight
        targets: foe
        affects: [person, undead, construct]
        effects: [{when: affecting, add: {then: 'each([me, other], place(me, clear_ground(delve)))'}}]
        examples: Hero uses Foe => Foe is now beside Hero
      - name: Feint
        text: When you miss in melee, your next attack in that fight has an edge.
        effects: [{when: missing, if: 'together(me, other)', add: {then: leave(me)}}]
        leaves:
          lasts: fight
          once: true
          effects: [{when: attacking, add: {dice: 1}}]
        examples: Hero misses Foe; Hero attacks Foe => 2d20
      - name: First Blood
        text: Your hit on an unhurt foe rolls {{ power.amount }} extra damage dice.
        amount: 2
        effects: [{when: hitting, if: other.hit_points == other.full, add: {dice: x}}]
        examples: Hero attacks Foe => for 3d6+2
      - name: Terms
        text: Once a fight, offer terms to a foe in your melee that has half its hit points or less. On a {{ power.test }} test, it yields.
        takes: no time
        once: fight
        range: melee
        targets: foe
        about: talk
        test: {ability: Wisdom, grade: hard}
        effects:
          - {when: choosing, if: 2 * other.hit_points > other.full, set: {stopped: true}}
          - {when: affecting, add: {then: 'happen("leave", other)'}}
        examples: Foe bleeds 10; Hero rolls 13; Hero uses Foe => Foe is out of the fight

  - name: Scrivener
    languages: 1
    passive: You know {{ kit.languages }} extra language.
    examples: Hero shows => languages 1
    xp: Bring home a copy of an inscription or a record from a dungeon.
    options:
      - name: Fair Copy
        text: Begin each delve with a scroll of a spell that somebody in the party knows. It fades when you get home.
        effects:
          - when: setting_out
            add:
              then: >-
                [event for spell in spells if not spell.cantrip and any(spell in one.cards for one in party(delve))
                 for event in gain_scroll(me, Scroll(spell))][:1]
        examples: Friend plays knit; Hero departs => Hero gains a scroll of Knit
      - name: Careful Reader
        text: When you read a scroll, make a hard Intelligence test. If you pass, it is not used up.
        effects:
          - when: burning_scroll
            add: {then: '[one.replace(scroll=event.scroll) for one in test(me, me.abilities.intelligence, difficulty("hard"), "scroll")]'}
          - {when: passing, if: event.scroll, add: {then: 'gain_scroll(me, event.scroll)'}}
        examples: Hero has knit; Hero rolls 13; Hero reads => Hero gains a scroll of Knit
      - name: Surveyor
        text: Once between rests, search a zone without building Peril.
        once: rest
        effects: [{when: seeing_peril, if: 'event.trigger == triggers["search"]', set: {stopped: true}}]
        examples: Friend builds search => Surveyor prevents
      - name: Forged Papers
        text: Once a delve, as an action, show a pass. Monsters that can read let the party by, except in the core's zone.
        takes: action
        once: delve
        targets: near foes
        effects:
          - {when: choosing, if: 'delve.zone == delve.dungeon.zones[-1]', set: {stopped: true}}
          - {when: affecting, if: other.languages, add: {then: 'happen("leave", other)'}}
        examples: Foe becomes ledger; Hero uses => Foe is out of the fight
