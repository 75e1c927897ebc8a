factions:
  - id: questing
    name: Questing Folk
    motto: Not two nights in one bed until it is found.
    text: Knights of the Table, and the squires, poachers and nuns who follow them into the forest.
    gift: Once in a quest, pass a test of nerve without rolling or losing a spade.
    burden: Discard 2 spades if you strike a prone foe.
    theme: {primary: "#1f3f73", accent: "#b08a2a", tint: "#e9eef6"}

  - id: elfin
    name: Elfin Court
    motto: We keep every promise, to the letter.
    text: Princes of the hollow hills, who ride out for sport or to collect what was rashly promised.
    gift: Iron does not hinder your spells, for your mail is silver.
    burden: Discard a spade whenever a blow penetrates your armour, unless it is from a cudgel or sling.
    diamonds: 2
    theme: {primary: "#1f5a3c", accent: "#8a9a2b", tint: "#e9f2e6"}

  - id: vampire
    name: Vampire Blood
    motto: Stay the night. I insist.
    text: Vampire knights and their kin hold the castles from which no guest has written home.
    gift: When your hand weapon injures a foe who can bleed, regain as many hearts as the injury takes at once.
    burden: Running water is impassable to you, except by a bridge or a ford, and you cannot bind wounds.
    theme: {primary: "#6b1220", accent: "#2a2224", tint: "#f6e9e8"}

  - id: thrall
    name: Skeletal Thralls
    motto: They were guests once.
    text: A vampire's household, wired together. Their hearts are the spell that holds them up.
    gift: You never bleed or test nerve.
    burden: You cannot run or cast. Discard 4 spades at the end of each turn when no vampire friend is within 12 inches.
    diamonds: 0
    bleeds: false
    theme: {primary: "#54483c", accent: "#6b1220", tint: "#f2eee4"}

  - id: hermit
    name: Hermits
    motto: I was somebody, and I am sorry for it.
    text: Hermit knights have hung up their shields beside some chapel in the waste. The shields are kept oiled.
    gift: A foe's spell aimed at you is a step harder, and binding wounds is a step easier for you.
    burden: You cannot charge a foe who has not yet fought, shot or cast in this quest.
    theme: {primary: "#6a4a1c", accent: "#4d6b3a", tint: "#f4eedd"}

  - id: ghost
    name: Ghostly Raiders
    motto: The tide is always right for us.
    text: Drowned crews who come up the rivers in the fog, to sack towns that are no longer there.
    gift: You never bleed, and on foot you move freely through walls and rough ground.
    burden: Nothing restores your hearts, and every graze costs you a spade as well.
    diamonds: 0
    bleeds: false
    theme: {primary: "#2f5560", accent: "#6d9aa3", tint: "#e7f0f1"}

  - id: lover
    name: Young Nobles
    motto: Say that again, sir, with your gloves off.
    text: They duel for love, over a glance or a dropped ribbon, and are astonished by the blood.
    gift: In a duel you may use Charm in place of Prowess for one pass in each turn.
    burden: You can never refuse a challenge.
    diamonds: 2
    theme: {primary: "#7d2a5a", accent: "#c08a3e", tint: "#f7eaf0"}
