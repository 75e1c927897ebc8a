# One example for each card, which fails if the card does nothing. See rules/battle/staging.yaml.
changes:
  rules:
    scene:
      examples:
        add:
          # Crib Notes
          - >-
            chance(casting_roll(scene("tobias_quill", "lurcher"), 0, spells["aether_lance"],
            1).works) == 21/25
          # Direct Fire
          - >-
            mean(strike(scene("lantern_eye provost_ilse_vane", "lurcher", 8), 0, 2,
            weapons["needle"]).hits) == 7/10
          # Eminent Domain
          - >-
            trick_terms(scene("chancellor_orlo_maddern", "lurcher"), 0, "requisition").reach ==
            18
          # Veto
          - >-
            chance(casting_roll(scene("lamp_snuffer", "chancellor_orlo_maddern", 8), 0,
            spells["lights_out"], 1).works) == 0
          # Fine Grain
          - >-
            make_ammunition(scene("assayer gun_team", "lurcher"), 0, 1).models[1].ammunition ==
            [1, 1, 1]
          # Silence in the Hall
          - >-
            chance(casting_roll(scene("lamp_snuffer", "invigilator", 8), 0,
            spells["lights_out"], 1).works) == 1/2
          # Keep Off the Grass
          - >-
            mean(strike(scene("college_porters", "lurcher"), 0, 1, weapons["knives"]).hits) ==
            7/10
          # Tripod
          - >-
            chance(may(move(scene("gun_team", "lurcher", 8), 0, Spot(18, 8)), 0).can_attack) ==
            0
          # Suppress
          - >-
            chance(len(fight(scene("gun_team", "lurcher", 8), 0, 1,
            weapons["machine_gun"]).models[1].marks) == 1) == 1/2
          # Aether Lance
          - >-
            chance(spell_works(scene("invigilator", "razor_moth lurcher"), 0,
            spells["aether_lance"], [1]).models[2].is_hurt) == 1
          # Injunction
          - >-
            chance(may(spell_works(scene("invigilator", "lurcher"), 0, spells["injunction"],
            [1]), 1).can_hold) == 0
          # Amendment
          - >-
            mean(spell_works(drained(scene("assayer orrery", "lurcher"), 1, 3), 0,
            spells["amendment"], [1]).models[1].essence) == 3
          # Circle of Exclusion
          - >-
            not may_move(scene("invigilator", "lurcher",
            12).replace(zones=[Zone(spells["circle_of_exclusion"], 0, Spot(18, 16))]), 1,
            Spot(18, 17))
          # Refutation
          - >-
            mean(spell_wounds(summon_at(scene("tobias_quill", "lurcher"), 0,
            wraiths["wardstone"], Spot(16, 9)), 0, spells["refutation"], 2)) ==
            mean(wounds(Damage(6, 5), [Armour(11, 3)]))
          # Illuminate
          - >-
            mean(strike(use(scene("lantern_eye", "lurcher", 8), 0,
            abilities["lantern_eye.illuminate"]), 0, 1, weapons["needle"],
            Line(cover=true)).hits) == 3/5
          # Blot
          - >-
            chance(len(fight(scene("lurcher", "ink_hound"), 0, 1,
            weapons["fangs"]).models[0].marks) == 1) > 0
          # Arrest
          - >-
            chance(may(use(after_hit(scene("proctor", "lurcher")), 0,
            abilities["proctor.arrest"]), 1).can_break_away) == 0
          # Reservoir
          - activate(drained(scene("wardstone", "lurcher"), 0, 2), 0).models[0].essence == 2
          # Overwind
          - >-
            mean(strike(use(scene("orrery", "lurcher", 8), 0, abilities["orrery.overwind"]), 0,
            1, weapons["repeater"]).hits) == 4 * 3/5
          # Redact
          - >-
            mean(len(use(after_hit(scene("censor", "lurcher")), 0,
            abilities["censor.redact"]).models[1].in_use)) == 1
          # Sentence
          - >-
            mean(strike(use(scene("iron_magistrate", "lurcher"), 0,
            abilities["iron_magistrate.sentence"]), 0, 1, weapons["greatblade"]).hits) == 21/25
          # Interpose
          - redirected(scene("orrery bastion", "razor_moth", 8), 0).victim == 1
          # Computed Arc
          - >-
            chance(may_attack(use(scene("grand_astrolabe lantern_eye", "lurcher", 26), 0,
            abilities["grand_astrolabe.computed_arc"]), 0, 2, weapons["bombard"],
            Line(scout=1))) == 1
          # Final Question
          - >-
            chance(use(scene("the_examiner", "lurcher razor_moth"), 0,
            abilities["the_examiner.final_question"]).models[2].gone) == 1/2
