# One example for each card, which fails if the card does nothing. See rules/battle/staging.yaml.
changes:
  rules:
    scene:
      examples:
        add:
          # Tide Pool
          - >-
            conjoin(drained(scene("glimmer moray first_ashore", "orrery"), 1, 2), 0, 1,
            wraiths["reef"]).models[4].essence == 4
          # Chorus
          - >-
            chance(may_cast(cast_spell(scene("nine_voices", "orrery"), 0, spells["nacre"], 0),
            0, spells["nacre"])) == 1/10
          # Confluence
          - >-
            len(conjunctions(trick_used(scene("glimmer moray the_benthic_synod", "orrery"), 0,
            true), 0, 1)) > 0
          # Bud
          - >-
            mean(use(drained(scene("the_benthic_synod reef", "orrery"), 1, 3), 0,
            abilities["the_benthic_synod.bud"]).models[1].essence) == 4
          # Seed Pearls
          - >-
            [len(one.ammunition) for one in
            outfitted(scene("pearl_grower harpooners shellbacks", "orrery")).models] == [0, 2,
            0, 0]
          # Spring and Neap
          - caught(scene("tide_caller", "orrery", 15), 0, spells["riptide"], 1) == [1]
          # Hunker
          - >-
            mean(strike(scene("lantern_eye", "shellbacks", 8), 0, 1, weapons["needle"]).hits) ==
            3/5
          # Weight of Water
          - >-
            mean(spell_wounds(scene("nine_voices", "iron_magistrate"), 0,
            spells["weight_of_water"], 1)) == 4 * 4/5
          # Nacre
          - >-
            mean(armour_of(spell_works(scene("pearl_grower", "orrery"), 0, spells["nacre"],
            [0]), 0)[0].defence) == 12
          # Sea Fret
          - >-
            mean(strike(spell_works(scene("tide_caller", "lantern_eye", 8), 0,
            spells["sea_fret"], [0]), 1, 0, weapons["needle"]).hits) == 2/5
          # Brine
          - >-
            chance(spell_works(drained(scene("moray", "orrery"), 0, 1), 0, spells["brine"],
            [0]).models[0].is_hurt) == 0
          # Spawning
          - >-
            chance([one.essence for one in spell_works(scene("reef", "orrery"), 0,
            spells["spawning"], [0]).present] == [3, 4, 2]) == 1
          # Dazzle
          - >-
            mean(strike(use(scene("glimmer", "proctor"), 0, abilities["glimmer.dazzle"]), 1, 0,
            weapons["wraithblade"]).hits) == 3/10
          # Seed
          - wraiths["kraken"] in conjunctions(scene("polyp moray", "orrery"), 0, 1)
          # Ambush
          - >-
            mean(strike(summon_at(scene("first_ashore", "orrery"), 0, wraiths["moray"], Spot(19,
            9)), 2, 1, weapons["fangs"]).wounds) == 7/10 * 4 * 7/10
          # Trailing Threads
          - >-
            mean(len(move(scene("proctor", "stinging_veil", 4), 0, Spot(18,
            12)).models[0].marks)) == 1
          # Spent Spines
          - >-
            mean(armour_of(fight(scene("urchin", "ink_hound", 4), 0, 1, weapons["shardstorm"]),
            0)[0].defence) == 10
          # Shoals
          - pace(scene("orrery", "reef", 3), 0).inches == 2
          # Blood in the Water
          - may_move(drained(scene("breaching_shark", "orrery", 11), 1, 1), 0, Spot(18, 19))
          # Come Apart
          - >-
            chance([one.profile.rank for one in use(scene("kraken", "orrery"), 0,
            abilities["kraken.come_apart"]).present] == [4, 2, 2]) == 1
          # The Flood
          - >-
            mean(pace(use(scene("leviathan", "orrery"), 0, abilities["leviathan.the_flood"]),
            1).inches) == 2
