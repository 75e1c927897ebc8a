title: Abilities
description: The four abilities of a character or a monster. Each is added to rolls as it stands.
required: [strength, dexterity, intelligence, wisdom]
properties:
  strength: {type: integer, title: Str, description: "Hit points, melee, Load, Armor and Fortitude."}
  dexterity: {type: integer, title: Dex, description: "Armor, Reflex, Initiative and saving throws."}
  intelligence: {type: integer, title: Int, description: "Will, Reflex and spells known."}
  wisdom: {type: integer, title: Wis, description: "Will, Fortitude, Initiative and languages."}
