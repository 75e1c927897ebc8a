# One example for each card that any faction may have, which fails if the card does nothing.
changes:
  rules:
    scene:
      examples:
        add:
          # Shaken
          - >-
            mean(strike(afflicted(scene("lurcher", "orrery"), 0, [conditions["shaken"]]), 0, 1,
            weapons["fangs"]).hits) == 3/5
          # Slowed
          - pace(afflicted(scene("lurcher", "orrery"), 0, [conditions["slowed"]]), 0).inches == 9/2
          # Scout
          - >-
            summoning(scene("tobias_quill", "lurcher", 9), 0, wraiths["lantern_eye"], Spot(12,
            9)).allowed
          # Shielder
          - >-
            not summoning(scene("wick_the_foundling", "wardstone", 5), 0, wraiths["lurcher"],
            Spot(16, 9)).allowed
          # Hunter
          - >-
            pace(summon_at(scene("wick_the_foundling", "orrery"), 0, wraiths["lurcher"], Spot(16,
            9)), 2).inches == 9
          # Warrior
          - chance(move(scene("orrery", "flenser"), 0, Spot(18, 5)).models[0].is_hurt) > 1/2
          # Engine
          - >-
            mean(strike(scene("sun_barque", "lurcher", 8), 0, 1, weapons["piercing_ray"]).hits) ==
            7/10
          # Herald
          - >-
            chance(summoning(move(scene("linnet_ashkey white_hart", "orrery", 9), 1, Spot(25, 9)),
            0, wraiths["march_hare"], Spot(28, 9)).allowed) == 1
          # Terror
          - targets(scene("orrery", "sackcloth_man"), 0, abilities["orrery.overwind"]) == []
          # Avatar
          - afflicted(scene("leviathan", "orrery"), 0, conditions).models[0].marks == []
          # Kindling
          - >-
            mean(spell_wounds(scene("tobias_quill", "orrery", 8, affinities["fire"]), 0,
            spells["aether_lance"], 1)) == 3 * 9/10
          # Pyre
          - >-
            chance(fight(scene("tobias_quill", "ink_hound", 1, affinities["fire"]), 0, 1,
            weapons["wraithblade"]).sides[0].points == 6) > 0
          # Wellspring
          - >-
            mean(use(drained(scene("tobias_quill", "orrery", 8, affinities["water"]), 0, 3), 0,
            abilities["water.wellspring"]).models[0].essence) == 8
          # Slip
          - >-
            chance(move(scene("tobias_quill", "flenser", 1, affinities["water"]), 0,
            Spot(18, 5)).models[0].is_hurt) == 0
          # Far Cry
          - >-
            caught(scene("tobias_quill", "orrery", 17, affinities["air"]), 0,
            spells["aether_lance"], 1) == [1]
          # Updraught
          - pace(scene("tobias_quill", "orrery", 8, affinities["air"]), 0).inches == 8
          # Bedrock
          - not may(scene("tobias_quill", "orrery", 8, affinities["earth"]), 0).can_be_pushed
          # Standing Stone
          - armour_of(scene("tobias_quill", "orrery", 8, affinities["earth"]), 0) == [Armour(15, 6)]
          # Charged Reliquary
          - >-
            outfitted(scene("tobias_quill", "orrery",
            bought=[options["charged_reliquary"]])).sides[0].points == 6
          # Scrying Glass
          - >-
            sees(scene("tobias_quill", "orrery", 24, bought=[options["scrying_glass"]]), 0, 1,
            Line(soft=9))
          # Bandolier
          - >-
            outfitted(scene("tobias_quill gun_team", "orrery",
            bought=[options["bandolier"]])).models[1].ammunition == [0, 0]
          # Iron Crown
          - >-
            chance(contested(scene("tobias_quill", "kallias_the_lampbearer",
            bought=[options["iron_crown"]]), Node(Spot(18, 9))).holder == 0) == 16/25
          # Second Thought
          - >-
            chance(use(scene("tobias_quill orrery", "lurcher", bought=[options["second_thought"]]),
            0, options["second_thought"], 1).models[1].in_focus) == 1
          # Warding Knot
          - >-
            chance(casting_roll(scene("tobias_quill", "lamp_snuffer", 8,
            bought=[options["warding_knot"]]), 1, spells["lights_out"], 0).works) == 9/25
