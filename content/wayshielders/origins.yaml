backgrounds:
  - {name: Miner, text: "Digging, shoring and smelling bad air."}
  - {name: Bargehand, text: "Swimming, knots and black water."}
  - {name: Clerk, text: "Records, seals and officials."}
  - {name: Poacher, text: "Tracks, snares and keeping still."}
  - {name: Deserter, text: "Sentries, drill and forced marches."}
  - {name: Pedlar, text: "Prices, gossip and talking your way in."}

ties:
  - name: Foundling
    text: The hall raised you. Once a delve, recall a true rumour of this dungeon.
  - name: Debtor
    text: The guild bought your debts. It lends you one item a delve, and wants it back.
  - name: Heir
    text: You wear a dead parent's badge. One hireling a delve serves you unpaid.
  - name: Rescued
    text: Wayshielders once carried you out. Once a delve, pass a saving throw that you failed.
  - name: Pardoned
    text: It was the guild or the rope. Your old friends pay half as much again for trade goods.
  - name: Sworn
    text: You asked to come. Once a delve, recite the oath to let a hireling reroll morale.

languages:
  - {name: Dwarvish, text: Cut in stone and read with the fingers.}
  - {name: Elvish, text: Has a tense for things that nearly happened.}
  - {name: Orcish, text: Made to carry down a long tunnel.}
  - {name: Ledger, text: The script of the empire that dug the Ways.}
  - {name: Gravespeech, text: What the dead slip into as they forget.}
  - {name: Skitter, text: "Taps and squeaks, shared by all vermin."}
