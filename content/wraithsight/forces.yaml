forces:
  - name: The Board of Inquiry
    text: >-
      Set the Orrery and the gun team where they can see, walk Vane up behind the Wardstone, and
      pay for her spells with its Essence.
    faction: arcanum
    limit: &standard 100
    seer: provost_ilse_vane
    affinity: fire
    options: [bandolier]
    warlocks: [assayer]
    support: [college_porters, college_porters, gun_team]
    repertoire: [lantern_eye, ink_hound, proctor, wardstone, orrery, iron_magistrate, the_examiner]

  - name: The Long Dusk
    text: >-
      Flood the near nodes with Scouts, keep one beside the Flenser, and sacrifice it on the turn
      that the enemy seer strays into reach.
    faction: night_walkers
    limit: *standard
    seer: wick_the_foundling
    affinity: air
    options: [charged_reliquary, bandolier]
    warlocks: [resurrectionist, lamp_snuffer]
    support: [cutthroats, cutthroats, cutthroats]
    repertoire: [razor_moth, gutter_crow, lurcher, keyhole_man, widows_shade, flenser]

  - name: The Procession of Noon
    text: >-
      Advance as one block under Shields, summon into it from the Standard, and call Spears on
      the turn that you make contact.
    faction: aegypteans
    limit: *standard
    seer: nefret_of_the_two_suns
    affinity: earth
    options: [iron_crown, bandolier]
    warlocks: [embalmer]
    support: [temple_guard, temple_guard, eagle_runners]
    repertoire: [ibis, ushabti, scarab, hoplite, aquila_standard, sun_barque, sphinx]

  - name: The Hawthorn Ride
    text: >-
      Take far nodes with the Hare, summon from them, and return whatever has done its work to
      pay for the next thing.
    faction: elves
    limit: *standard
    seer: queen_ysolde_the_unwintered
    affinity: water
    options: [bandolier, second_thought]
    warlocks: [pathfinder]
    support: [greenwood_archers]
    repertoire:
      - owl_light
      - march_hare
      - thorn_dancer
      - white_hart
      - willow_veil
      - rowan_warden
      - wild_huntsman
      - the_morning_star

  - name: The Spring Tide
    text: >-
      Spread small wraiths over the nodes, let them be wounded, then conjoin them into something
      large where no seer could have summoned it.
    faction: thalassi
    limit: *standard
    seer: nine_voices
    affinity: water
    options: [bandolier]
    warlocks: [pearl_grower]
    support: [harpooners, harpooners, shellbacks]
    repertoire: [glimmer, polyp, moray, stinging_veil, reef, breaching_shark, kraken]
