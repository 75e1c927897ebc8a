tables:
  - name: Treasure
    text: Roll d20, at −{{ chaos_penalty() }} for a monster that Chaos brought.
    roll: d20
    modifier: {min: -5, max: 0}
    rows:
      - {roll: 2 or less, text: Grit and old teeth.}
      - {roll: 3-7, text: A purse of 10 marks.}
      - {roll: 8-10, text: A salve and a purse of 15 marks.}
      - {roll: 11-13, text: "Trade goods worth 60 marks, Load 2."}
      - {roll: 14-16, text: "A scroll. The Arbiter picks its spell, and rolls a d6 for its language."}
      - {roll: 17-19, text: A jewel worth 120 marks.}
      - {roll: 20, text: "A magic item, made from some older core and lost with its owner."}

magic_items:
  - name: Patient Lantern
    text: A lantern that darkness cannot put out. Its flame leans towards the nearest core.
  - name: Felt Hammer
    text: A maul that makes no sound. Breaking a door or a wall with it is not a loud act.
  - name: Yesterday's Key
    text: Once a delve, it opens any lock that somebody has opened before.
  - name: Ferryman's Coat
    text: You walk on water, as long as you carry somebody or something that is not yours.
  - name: Second Thought
    text: A sword. Once a fight, when it misses, make the same attack on a different foe.
  - name: Lullaby Bell
    text: Once a delve, ring it after a Chaos roll. The Arbiter rolls again, and the new roll stands.
