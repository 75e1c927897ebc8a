kits:
  - name: Verdant Disciple
    wooden_damage: 1
    passive: +{{ kit.wooden_damage }} damage with wooden weapons.
    xp: Plant a seed in a zone that you have cleared of monsters.
    options:
      - name: Speak with Plants
        peril: 1
        asks: true
        text: Ask the Arbiter one question about what has passed the moss, roots or fungus here.
      - name: Grasping Roots
        text: Once a fight, a foe that you hit with a wooden weapon is held.
      - name: Barkskin
        text: While you wear no metal, you have +2 Armor in any round in which you did not Move.
      - name: Green Rope
        text: Linger to grow a vine across a gap or up a wall. It bears any weight.

  - name: Archer
    ranged_hit: 1
    passive: +{{ kit.ranged_hit }} to hit with ranged weapons.
    xp: Fell a foe from another zone before it has attacked anybody.
    options:
      - name: Point Blank
        text: You may use a ranged weapon while you are in a melee.
      - name: Overwatch
        text: As an action, watch an exit. Shoot the first foe through it, with an edge.
      - name: Fire Arrow
        peril: 1
        text: >-
          Your shot lights the zone where it lands until the fight ends. A target hit starts
          burning.
      - name: Trick Shot
        text: With no roll, hit any lever, cord or flame within far range.

  - name: Animal Trainer
    passive: >-
      A hound follows you, with your defences and half your hit points. Spend your Move to have it
      Move and bite: your Wisdom vs Armor, 1d4 with nothing added. The guild replaces a lost hound.
    xp: Get past a beast without anyone harming it.
    options:
      - name: Fetch
        text: The hound brings you anything of Load 1 or less within far range.
      - name: Drag Down
        text: A foe that the hound bites falls prone, if it is no larger than you.
      - name: Good Nose
        text: The hound growls at any trap or hidden foe in your zone.
      - name: Soothe
        text: >-
          As an action, make a hard Wisdom test. A near beast stops fighting until it is attacked.

  - name: Gravetender
    passive: +2 to all defences against the undead.
    xp: Lay to rest, or carry home, somebody who died below.
    options:
      - name: Speak with Dead
        peril: 1
        asks: true
        text: Ask the Arbiter one question about what a corpse saw or knew in life.
      - name: Salt Line
        text: >-
          Once between rests, salt an exit as an action. The undead cannot cross it until the next
          Chaos roll.
      - name: Not Your Time
        text: Near allies who are down die only after one more failure than usual.
      - name: Play Dead
        text: Fall prone as a Move. Monsters ignore you until you do something else.

  - name: Stonecutter
    passive: An edge on tests to climb, break or judge stonework.
    xp: Find a secret exit, or make an exit where there was none.
    options:
      - name: Speak with Stones
        peril: 1
        asks: true
        text: >-
          Ask the Arbiter one question about what lies behind, above or below a wall that you touch.
      - name: Find the Flaw
        text: Your hits on constructs deal 3 extra damage.
      - name: Wedge
        text: As a Move, jam a door or a trap. It stays jammed, even when traps reset.
      - name: Crawlway
        text: Once a delve, dig through one wall. This is both lingering and a loud act.

  - name: Lamplighter
    passive: When darkness comes, one light that you carry stays lit.
    xp: Leave a light burning in a zone that the guild has never mapped.
    options:
      - name: Slow Match
        text: Once between rests, make a light without building Peril.
      - name: Bullseye
        text: Your light also fills one zone next to yours.
      - name: Flare
        peril: 1
        text: As an action, blind every foe in your melee that fails a saving throw.
      - name: Warm Glow
        text: Hirelings in your light have an edge on morale.

  - name: Locksmith
    passive: An edge on tests to pick locks and disarm traps.
    xp: Open a lock that guards treasure, and leave it unbroken.
    options:
      - name: Lock It Behind You
        text: As a Move, lock any door. A monster needs a whole turn to break it.
      - name: Ear to the Door
        text: Listen at an exit to learn how many creatures are beyond it.
      - name: Salvage
        text: >-
          Carry off a trap that you disarm (Load 1). Set it as an action: the next foe to join your
          melee takes 1d10 damage.
      - name: False Bottom
        text: Once a delve, roll two dice for treasure and keep one.

  - name: Quartermaster
    load: 3
    passive: +{{ kit.load }} Load.
    xp: Bring every hireling home alive, having set out with at least one.
    options:
      - name: Packed One
        text: >-
          Once a delve, find in your pack any item that costs 5 marks or less, and pay for it then.
      - name: Hot Meal
        text: Once a delve, everyone who rests with you regains 3 extra hit points.
      - name: Catch!
        text: As a Move, toss an item to a near ally, who may use it at once.
      - name: Scrounger
        text: When Chaos brings supplies, you find twice as much, and a purse of 10 marks.

  - name: Duellist
    passive: +1 Armor while your melee holds only you and one foe.
    xp: Defeat a foe of your level or higher that nobody else has hurt.
    options:
      - name: Challenge
        text: >-
          Once a fight, as a Move, draw a near foe that understands you into a melee of your own.
      - name: Feint
        text: When you miss in melee, your next attack on that foe has an edge.
      - name: First Blood
        text: Your first hit on an unhurt foe rolls two extra damage dice.
      - name: Terms
        text: >-
          When your hit leaves a foe at half its hit points or less, offer terms. On a hard Wisdom
          test, it yields.

  - name: Scrivener
    languages: 1
    passive: You know {{ kit.languages }} extra language.
    xp: Bring home a copy of an inscription or a record from a dungeon.
    options:
      - name: Fair Copy
        text: >-
          Begin each delve with a scroll of a spell that somebody in the party knows. It fades when
          you get home.
      - name: Careful Reader
        text: When you read a scroll, make a hard Intelligence test. If you pass, it is not used up.
      - name: Surveyor
        text: Once between rests, search a zone without building Peril.
      - name: Forged Papers
        text: >-
          Once a delve, show a pass. Monsters that can read let the party by, except in the
          core's zone.
