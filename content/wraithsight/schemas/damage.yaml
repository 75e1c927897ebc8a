title: Damage
description: How hard a hit lands, typed as Calibre/Firepower.
x-short: "{calibre}/{firepower}"
required: [calibre, firepower]
properties:
  calibre: {type: integer, minimum: 0, description: Added to every roll to wound.}
  firepower: {type: integer, minimum: 1, description: The d10s that one hit deals out.}
