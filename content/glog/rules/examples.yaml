# An example for every entry that the rules apply. Each fails if its entry stops doing its job.

rules:
  - id: dummy
    name: Somebody to try things on
    inputs:
      side: {type: str, default: foes}
      hit_points: {type: int, default: 20}
    result: Being(side, side, 1, 20, hit_points)

  - id: tried
    name: A spell, tried with two dice and no save
    inputs:
      spell: Spell
      total: int
      target: Being | None
    result: land(spell, total, 2, dummy("party"), target or dummy())
    examples:
      - tried(spells["fireball"], 9).damage == 9
      - land(spells["fireball"], 9, 2, dummy(), dummy(), saved=True).damage == 4
      - mean(aim_at(spells["firebolt"], 5, 1, dummy("party"), dummy()).damage) == 10 * 10/20
      - mean(aim_at(spells["magic_missile"], 5, 2, dummy("party"), dummy(), 2).damage) == 9
      - tried(spells["power_word_kill"], 20).who.dead
      - not tried(spells["power_word_kill"], 19).who.dead
      - tried(spells["knit"], 5, dummy("party", 2)).who.hit_points == 7
      - tried(spells["knit"], 5, tried(spells["knit"], 5, dummy("party", 2)).who).who.hit_points == 7
      - mean(len(wake(tried(spells["flint_skin"], 5).who).held)) == 0
      - tried(spells["tremor"], 9).damage == 5 and under(spells["tremor"], 9).attack == 6
      - hurt(tried(spells["flint_skin"], 5).who, 7, "cut").hit_points == 18
      - hurt(tried(spells["flint_skin"], 5).who, 7, "fire").hit_points == 13
      - mean(start_turn(tried(spells["canker"], 8).who).hit_points) == 18
      - mean(end_turn(start_turn(tried(spells["falling_star"], 8).who)).hit_points) == 0
      - tried(spells["falling_star"], 7).who == dummy()
      - >-
        wound([dummy("party"), tried(spells["whipping_boy"], 8).who], [5, 0])[1].hit_points == 17
      - >-
        use_omen(tried(spells["horoscope"], 8).who.replace(omens=[1, 7]), 7, "against").omens == [1]
      - mean(summon([dummy()], 0, spells["summon_ix"], 8, 2, "party")[1].level) == 2
      - mean(summon([dummy()], 0, spells["bud"], 8, 2, "party")[0].hit_points) == 16

  - id: under
    name: How the target of a spell stands
    inputs:
      spell: Spell
      total: int
      side: {type: str, default: foes}
    result: standing(tried(spell, total, dummy(side)).who)
    examples:
      - not under(spells["command"], 2).acts
      - under(spells["dominate"], 2).side == "party"
      - under(spells["fly"], 2).speed == 24
      - not under(spells["invisibility"], 2).seen
      - standing(after(tried(spells["invisibility"], 7).who, "move")).seen
      - under(spells["sleep"], 7).acts and under(spells["sleep"], 8).helpless
      - not under(spells["waterbreathing"], 2).breathes_air
      - under(spells["borrowed_organ"], 8).armour == 4
      - under(spells["borrowed_organ"], 14).extra == 7
      - under(spells["borrowed_organ"], 20).blows == 2
      - under(spells["fireball"], 14).attack == 6 and under(spells["fireball"], 13).attack == 10
      - standing(tried(spells["firebolt"], 8, tried(spells["invisibility"], 14).who).who).seen
      - under(spells["bramble"], 2).speed == 6 and under(spells["bramble"], 14, "party").speed == 12
      - under(spells["torpor"], 2, "party").waits and under(spells["torpor"], 2).acts
      - under(spells["outer_dark"], 7).reachable and not under(spells["outer_dark"], 8).reachable
      - under(spells["pocket_moon"], 14).finds
      - under(spells["swallow"], 2).speed == 0 and tried(spells["swallow"], 20).who.dead
      - under(spells["bone_of_contention"], 2).attack == 6
      - not under(spells["brave_face"], 8).swayable
      - not under(spells["old_friend"], 2).attacks

  - id: given
    name: How a condition leaves somebody
    inputs: {condition: Condition}
    result: standing(hold(dummy(), Held(condition.name, 1, [condition], side="party")))
    examples:
      - given(conditions["helpless"]).helpless
      - not given(conditions["compelled"]).acts
      - given(conditions["thrall"]).side == "party"
      - not given(conditions["becalmed"]).attacks
      - not given(conditions["blind"]).sees
      - not given(conditions["unseen"]).seen
      - not given(conditions["silenced"]).casts
      - given(conditions["stuck"]).speed == 0
      - given(conditions["prone"]).attack == 6
      - not given(conditions["gone"]).reachable

  - id: row_on
    name: Somebody on whom a row is at work
    inputs: {table: Table, total: int}
    result: afflict(dummy(), lookup(table, total), 1, "party")
    examples:
      - not standing(row_on(tables["biomancer_chaos"], 1)).attacks
      - not standing(row_on(tables["biomancer_chaos"], 3)).casts
      - standing(row_on(tables["biomancer_chaos"], 5)).waits
      - standing(row_on(tables["cosmomancer_chaos"], 1)).flies
      - not standing(row_on(tables["cosmomancer_chaos"], 4)).speaks
      - not standing(row_on(tables["cosmomancer_chaos"], 5)).attacks
      - standing(tried(spells["invisibility"], 2, row_on(tables["cosmomancer_chaos"], 6)).who).seen
      - not standing(row_on(tables["cosmomancer_chaos"], 8)).sees
      - standing(row_on(tables["cthonomancer_chaos"], 1)).speed == 0
      - not standing(row_on(tables["cthonomancer_chaos"], 2)).swims
      - not standing(row_on(tables["cthonomancer_chaos"], 4)).speaks
      - standing(row_on(tables["cthonomancer_chaos"], 5)).armour == 2
      - not standing(row_on(tables["cthonomancer_chaos"], 6)).sees
      - chance(standing(start_turn(row_on(tables["enchanter_chaos"], 1), True)).acts) == 1/2
      - not standing(row_on(tables["enchanter_chaos"], 2)).acts
      - wound([row_on(tables["enchanter_chaos"], 3), dummy()], [0, 5])[0].hit_points == 19
      - standing(row_on(tables["enchanter_chaos"], 4)).side == "party"
      - standing(row_on(tables["enchanter_chaos"], 6)).helpless
      - not standing(row_on(tables["enchanter_chaos"], 8)).casts
      - standing(row_on(tables["enchanter_corruption"], 4)).side == "party"
      - not standing(row_on(tables["biomancer_corruption"], 4)).heals
      - not standing(row_on(tables["cosmomancer_corruption"], 4).replace(under="sun")).casts
      - >-
        chance(standing(start_turn(row_on(tables["cthonomancer_corruption"], 4)
        .replace(under="sun"))).acts) == 6/20
      - standing(row_on(tables["mutations"], 1)).extra == 1
      - not standing(row_on(tables["mutations"], 2).replace(under="sun")).sees
      - hurt(row_on(tables["mutations"], 6), 4, "fall").hit_points == 18
      - standing(row_on(tables["mutations"], 8).replace(cold=True)).late
      - standing(row_on(tables["mutations"], 9)).hands == 1
      - hurt(row_on(tables["mutations"], 15), 4, "fire").hit_points == 12
      - standing(row_on(tables["mutations"], 16)).thorns == 1
      - standing(row_on(tables["mutations"], 18)).armour == 1
      - hurt(row_on(tables["mutations"], 20), 30).hit_points == 4
      - hurt(hurt(row_on(tables["mutations"], 20), 30), 30).dead
      - not standing(row_on(tables["scroll_mishaps"], 5)).casts
      - standing(row_on(tables["demon_natures"], 1)).extra == 2
      - standing(row_on(tables["demon_natures"], 2)).deals == "fire"
      - standing(row_on(tables["demon_natures"], 3)).mutates
      - standing(row_on(tables["demon_natures"], 4)).deals == "frost"

  - id: rolled
    name: A caster and a hurt foe, after a row
    inputs: {table: Table, total: int}
    result: >-
      befall([dummy("party").replace(under="stars"), dummy("foes", 10)], 0, lookup(table, total),
      spells["fly"])
    examples:
      - mean(rolled(tables["biomancer_chaos"], 2)[0].held[0].pending) == 7/2
      - mean(rolled(tables["biomancer_chaos"], 4)[1].hit_points) == 10 + 7/2
      - mean(rolled(tables["cosmomancer_chaos"], 7)[0].held[0].pending) == 3 * 9/2
      - mean(rolled(tables["cthonomancer_chaos"], 3)[0].hit_points) == 20 - 5/2
      - mean(rolled(tables["enchanter_corruption"], 1)[0].trauma) == 7/2
      - mean(len(rolled(tables["enchanter_corruption"], 2)[0].mutations)) == 1
      - mean(len(rolled(tables["enchanter_corruption"], 3)[0].fated)) == 1
      - mean(rolled(tables["scroll_mishaps"], 3)[0].hit_points) == 20 - 7/2
      - mean(rolled(tables["scroll_mishaps"], 4)[0].trauma) == 5/2
      - mean(len(rolled(tables["scroll_mishaps"], 6))) == 3

  - id: doomed_by
    name: Somebody whom a doom has just struck
    inputs: {doom: Doom}
    let:
      character: characters["brother_loam"].replace(school=doom.school)
    result: >-
      meet_doom(being_of(character).replace(doomed=[spells["fly"]] * (doom.stage - 1),
      fated=[spells["fly"]], mutations=tables["mutations"].rows[2:17]))
    examples:
      - chance(standing(doomed_by(dooms["the_lump"])).helpless) == 1
      - chance(standing(doomed_by(dooms["the_second_opinion"])).armour < 2) == 1
      - chance(conditions["gone"] in doomed_by(dooms["the_flourishing"]).held[0].conditions) == 1
      - mean(wake(doomed_by(dooms["the_survey"]).replace(pool=0, under="stars")).pool) == 0
      - chance(standing(doomed_by(dooms["the_fitting"])).reachable) == 0
      - chance(conditions["gone"] in doomed_by(dooms["the_collection"]).held[0].conditions) == 1
      - chance(standing(doomed_by(dooms["the_statue"])).helpless) == 1
      - chance(standing(doomed_by(dooms["the_settling"])).swims) == 0
      - chance(conditions["gone"] in doomed_by(dooms["the_mountain"]).held[0].conditions) == 1
      - chance(standing(doomed_by(dooms["a_day_out"])).side == "foes") == 1
      - chance(standing(doomed_by(dooms["a_weeks_lodging"])).side == "foes") == 1
      - chance(standing(doomed_by(dooms["vacant_possession"])).side == "foes") == 1

  - id: beast
    name: A creature with 20 hit points
    inputs: {creature: Creature}
    result: dummy().replace(creature=creature)
    examples:
      - mean(attack([beast(creatures["ix"]), dummy()], 0, 1).damage) == 7/4
      - mean(attack([beast(creatures["bud"]), dummy()], 0, 1).damage) == 7/4
      - mean(attack([beast(creatures["demon"]), dummy()], 0, 1).damage) == 11/4
      - mean(attack([beast(creatures["tooth_puller"]), dummy()], 0, 1).damage) == 7/4
      - mean(attack([beast(creatures["ogre"]), dummy()], 0, 1).damage) == 11/4
      - standing(beast(creatures["moonbeast"])).inflicts == [conditions["stuck"]]
      - to_hit(dummy(), beast(creatures["stray_thought"])) == 6
      - hurt(beast(creatures["bookworm"]), 4, "fire").hit_points == 12
      - tried(spells["sleep"], 14, beast(creatures["gallstone"])).who.held == []
      - standing(beast(creatures["magister_pell"])).inflicts == [conditions["prone"]]

  - id: sample
    name: A sample caster, perhaps of another bloodline
    inputs:
      character: Character
      bloodline: Bloodline | None
    result: being_of(character.replace(bloodline=bloodline) if bloodline else character)
    examples:
      - hurt(sample(characters["nan_sprat"], bloodlines["fire_blood"]), 9, "fire").hit_points == 12
      - standing(sample(characters["nan_sprat"], bloodlines["fish_blood"])).breathes_water
      - standing(sample(characters["nan_sprat"], bloodlines["stone_blood"])).finds
      # Preparation, and Book casting
      - dice_for(sample(characters["odile_marrowby"]), spells["sleep"]) == 0
      - >-
        dice_for(open_book(sample(characters["odile_marrowby"]).replace(assigned=[]),
        spells["fly"]), spells["fly"]) == 1
      # The hive
      - mean(sum_bonus(wake(sample(characters["nan_sprat"])), spells["waterbreathing"])) == -1
      # Patience
      - dice_for(spend(sample(characters["brother_loam"]), spells["knit"], [4]).who, spells["knit"]) == 0
      # Patron
      - mean(wake(sample(characters["brother_loam"]), paid=False).pool) == 2
      # Miracles
      - spend(sample(characters["pim_of_the_latch"]), spells["moles_door"], [4, 5], level=2).power == 8
      - spend(sample(characters["pim_of_the_latch"]), spells["knit"], [4, 5], level=2).power == 0
      - standing(sample(characters["brother_loam"])).armour == armours["leather"].armour
      - sample(characters["brother_loam"]).pool == 4
      - mean(brave(sample(characters["nan_sprat"]), rooms["the_gullet"]).hit_points) == 12
