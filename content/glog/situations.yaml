# Each spell's situation: no other spell gains as much there. `gain`, in rules/balance.yaml,
# is the measure. Distances are in feet from the caster.

situations:
  - name: A bookworm far off
    best: firebolt
    dice: 1
    foe: bookworm
    rounds: 1
    foe_at: 100

  - name: A gallstone far off
    best: magic_missile
    dice: 2
    foe: gallstone
    rounds: 1
    foe_at: 100

  - name: A crowd in a doorway
    best: fireball
    dice: 2
    foe: gallstone
    rounds: 1
    foe_at: 50
    pairs: 4

  - name: A scattered crowd
    best: tremor
    dice: 2
    foe: gallstone
    rounds: 1
    foe_at: 25
    friend_at: 60
    pairs: 4
    spacing: 20

  - name: An ogre held fast in the open
    best: falling_star
    dice: 2
    foe: ogre
    rounds: 1
    foe_at: 50
    foe_suffers: swallow
    under: stars

  - name: A wounded ogre and a turned die
    best: power_word_kill
    dice: 1
    foe: ogre
    rounds: 1
    foe_at: 30
    foe_hit_points: 6
    turned: 6

  - name: A demon that you can touch and leave
    best: canker
    dice: 3
    foe: demon
    rounds: 8
    friend_at: 250

  - name: A demon a long bowshot away
    best: borrowed_organ
    dice: 3
    foe: demon
    rounds: 5
    foe_at: 200

  - name: Toe to toe with a demon
    best: whipping_boy
    dice: 2
    foe: demon
    rounds: 2

  - name: A friend cornered by the Magister
    best: fly
    dice: 2
    foe: magister_pell
    rounds: 2
    foe_at: 5
    friend_at: 5

  - name: A friend bleeding out
    best: knit
    dice: 2
    foe: ogre
    rounds: 2
    foe_at: 250
    friend_at: 5
    friend_hit_points: 0

  - name: A fallen line of archers
    best: brave_face
    dice: 4
    foe: ogre
    rounds: 2
    foe_at: 250
    friend_at: 20
    pairs: 4
    friend_hit_points: 0

  - name: A demon upon a friend across the hall
    best: summon_ix
    dice: 1
    foe: demon
    rounds: 1
    foe_at: 50
    friend_at: 50

  - name: A demon on its way
    best: bud
    dice: 1
    foe: demon
    rounds: 3
    foe_at: 90

  - name: A brawl with ogres
    best: bone_of_contention
    dice: 3
    foe: ogre
    rounds: 3
    foe_at: 40
    friend_at: 40
    pairs: 3

  - name: Battered by a gallstone
    best: flint_skin
    dice: 1
    foe: gallstone
    rounds: 2
    peaceful: true

  - name: A rotting friend
    best: torpor
    dice: 1
    foe: ogre
    rounds: 3
    foe_at: 250
    friend_at: 5
    friend_suffers: canker
    peaceful: true

  - name: A flooded passage
    best: waterbreathing
    dice: 2
    foe: ogre
    rounds: 1
    foe_at: 250
    pairs: 2
    under: water
    peaceful: true

  - name: A friend in a demon's claws
    best: outer_dark
    dice: 2
    foe: demon
    rounds: 2
    foe_at: 30
    friend_at: 30
    peaceful: true

  - name: A friend at the Magister's mercy
    best: dominate
    dice: 3
    foe: magister_pell
    rounds: 6
    foe_at: 30
    friend_at: 30
    peaceful: true

  - name: A friend chased by an ogre
    best: swallow
    dice: 1
    foe: ogre
    rounds: 2
    foe_at: 50
    friend_at: 60
    peaceful: true

  - name: Friends chased by gallstones
    best: bramble
    dice: 1
    foe: gallstone
    rounds: 1
    foe_at: 45
    friend_at: 20
    pairs: 3
    peaceful: true

  - name: Friends mobbed by a horde
    best: command
    dice: 4
    foe: ogre
    rounds: 1
    foe_at: 40
    friend_at: 40
    pairs: 11
    spacing: 10
    peaceful: true

  - name: Getting past a demon
    best: invisibility
    dice: 2
    foe: demon
    rounds: 4
    foe_at: 60
    mood: alert
    peaceful: true

  - name: Getting past an ogre
    best: old_friend
    dice: 1
    foe: ogre
    rounds: 4
    foe_at: 30
    mood: alert
    peaceful: true

  - name: Getting past bored guards
    best: sleep
    dice: 2
    foe: ogre
    rounds: 3
    foe_at: 50
    pairs: 2
    mood: bored
    peaceful: true
