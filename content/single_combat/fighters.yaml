fighters:
  - name: Wat the Drover
    id: wat
    image: art/fighters/wat.svg
    purse: 70
    level: 6
    class: c
    temper: Enthusiastic
    physique: 4
    armour: medium
    weapon: long_spear
    missile: sling
    text: Thirty years of wolves and cattle thieves, and not one day of drill.

  - name: Ilka of the Marsh
    id: ilka
    image: art/fighters/ilka.svg
    purse: 70
    level: 6
    class: b
    temper: Disciplined
    physique: 3
    armour: medium
    weapon: dagger
    missile: bow
    feats: [hard_to_kill]
    text: A poacher who would rather win at forty paces. Three sheriffs have left her for dead.

  - name: Sergeant Brannoc
    id: brannoc
    image: art/fighters/brannoc.svg
    purse: 70
    level: 5
    class: b
    temper: Disciplined
    physique: 1
    armour: heavy
    weapon: flail
    missile: crossbow
    feats: [dead_eye, wary]
    text: Twenty years in the ranks have ruined his knees, and taught him to shoot first.

  - name: Dame Oriel
    id: oriel
    image: art/fighters/oriel.svg
    purse: 70
    level: 5
    class: c
    temper: Disciplined
    physique: 3
    armour: cavalry
    shield: true
    weapon: lance
    missile: javelin
    feats: [giant_killer, wary]
    text: Queen of the tiltyard. Whoever is still standing after her charge has a fair chance.

  - name: Hrolf Ninefingers
    id: hrolf
    image: art/fighters/hrolf.svg
    purse: 70
    level: 4
    class: a
    temper: Enthusiastic
    physique: 4
    armour: heavy
    weapon: great_axe
    feats: [dodger, fury]
    text: He thinks a shield a waste of a hand. Shoot him, if you can, before he arrives.

  - name: Marshal Teodric
    id: teodric
    image: art/fighters/teodric.svg
    purse: 70
    level: 4
    class: d
    temper: Disciplined
    general: true
    physique: 2
    armour: extra_heavy
    weapon: other_infantry
    feats: [wary]
    text: A general who never learned to fence. In that armour, he can wait for your mistake.

  - name: Old Thunder
    id: elephant
    image: art/fighters/elephant.svg
    purse: 70
    size: large
    class: d
    temper: Enthusiastic
    physique: 4
    armour: elephant
    weapon: elephant_or_chariot_horse
    missile: javelin
    text: A war elephant, very hard to bring down and never quite sure whose side he is on.

  - name: The Cinder Dragon
    id: dragon
    image: art/fighters/dragon.svg
    purse: 70
    size: large
    class: d
    temper: Enthusiastic
    physique: 3
    armour: dragon_scale
    weapon: fangs_and_claws
    missile: dragonfire
    text: Young, as dragons go, and still vain enough to answer a challenge. Bring an axe.

  # Foes for a party. They have no purse.
  - name: The Bronze Warden
    id: warden
    image: art/fighters/warden.svg
    size: huge
    class: c
    temper: Disciplined
    physique: 4
    armour: dragon_scale
    weapon: other_infantry
    text: It walks round the island three times a day. A match for two champions.

  - name: The Hydra
    id: hydra
    image: art/fighters/hydra.svg
    size: vast
    class: c
    temper: Enthusiastic
    physique: 3
    armour: elephant
    weapon: fangs_and_claws
    feats: [hard_to_kill]
    text: No two survivors agree on the number of heads. A match for three champions.
