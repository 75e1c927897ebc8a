_day: &day {type: Day, default: Day()}

rules:
  # How far a model sees, in inches.
  - id: sight
    inputs:
      model: Model
      day: *day
      past_friend: {type: bool, default: false, description: Whether a friend is in the way.}
    moments: {looking: model.brings + day.brings}
    let: {blocked: past_friend}
    result: 0 if blocked else 2 * table_size
    examples:
      - sight(anyone("sling"), past_friend=True) == 0 < sight(anyone("bow"), past_friend=True)
      - sight(anyone("gashed_brow")) == 6 < sight(staunch(anyone("gashed_brow")))
      - sight(anyone(), Day(omens=[omens["a_forest_with_no_birds"]])) == 12

  - id: price
    inputs: {spell: Spell, day: *day}
    moments: {pricing: day.brings}
    result: spell.cost
    examples:
      - "[price(spells[id], Day(omens=[omens['an_open_barrow']])) for id in ('grail_dew', 'call_the_rain')] == [2, 1]"

  # Whether a model may do one of the `actions` or `other_deeds`, with the weapon in its hand.
  - id: may
    inputs:
      model: Model
      deed: str
      other: Model | None
      inches: {type: int, default: 0, description: The gap to the other model.}
      day: *day
      spell: Spell | None
    moments:
      trying: model.brings + day.brings
      targeted: other.brings if other else []
    let:
      known: deed in actions or deed in other_deeds or refuse("There is no deed called {{ deed }}.")
      target: other or model
      winded: model.ran
      fit: >-
        model.weapon.missile is not None and inches <= model.weapon.missile.range and not target.engaged
        if deed == "shoot"
        else (spell is None or (inches <= (2 * table_size if spell.reach is None else spell.reach)
        and price(spell, day) <= model.pack.spades
        and not (spell.cast_at == "foe" and target.engaged))) if deed == "cast"
        else inches == 0 and target.bleeding > 0 and target.fighting if deed in ("bind", "bind_self")
        else inches <= near if deed in ("hearten", "parley")
        else not model.engaged if deed in ("run", "charge")
        else model.prone if deed == "stand"
        else model.weapon.missile is None if deed == "wield"
        else deed not in ("joust", "duel", "step_in")
      called: deed not in ("joust", "duel") or (inches <= challenge_range and not target.engaged)
      free: deed not in actions or not (winded or model.engaged)
    result: model.fighting and fit and called and free and (inches == 0 or inches <= sight(model, day))
    examples:
      # Weapons
      - may(anyone("bow"), "shoot", anyone(), 24) and not may(anyone("bow"), "shoot", anyone(), 25)
      - may(anyone("crossbow"), "shoot") and not may(anyone("crossbow moved"), "shoot")
      - may(anyone("sling ran"), "shoot") and not may(anyone("bow ran"), "shoot")
      - may(anyone("sword"), "duel", anyone("sword")) and not may(anyone("sword"), "duel", anyone("mace"))
      - may(anyone("lance mounted charged"), "wield") and not may(anyone("lance mounted"), "wield")
      - may(anyone("lance mounted"), "joust", anyone("lance mounted"), 12)
      - >-
        [may(anyone(), "cast", anyone().replace(engaged=True), spell=spells[id])
        for id in ("elf_shot", "grail_dew")] == [False, True]
      # Callings and abilities
      - not may(anyone("vampire opened_arm"), "bind_self") and may(anyone("opened_arm"), "bind_self")
      - not may(anyone("thrall"), "run") and may(anyone(), "run")
      - not may(anyone("hermit"), "charge", anyone()) and may(anyone("hermit"), "charge", anyone().replace(hostile=True))
      - not may(anyone("lover"), "refuse") and may(anyone("elfin"), "refuse")
      - may(anyone("shield_bearer"), "step_in", anyone(), 2) and not may(anyone(), "step_in", anyone(), 2)
      - may(anyone("leechcraft"), "bind", lose(anyone("slit_throat"), 13))
      - not may(anyone("leechcraft"), "bind", anyone("slit_throat"), 1)
      - not may(anyone(), "bind", lose(anyone("slit_throat"), 13))
      - not may(anyone("leechcraft"), "bind", lose(anyone(), 5))
      # Injuries and markers
      - not may(anyone("mangled_hand great_axe"), "wield") and may(anyone("mangled_hand"), "wield")
      - not may(anyone("broken_jaw"), "hearten")
      - not may(anyone("skewered_thigh"), "run")
      - not may(anyone("ruined_knee prone"), "stand") and may(anyone("prone"), "stand")
      - not may(anyone("cloven_shoulder bow"), "shoot")
      - not may(anyone("pierced_lung moved"), "hide") and may(anyone("pierced_lung"), "hide")
      - not may(anyone("slit_throat"), "bind_self")
      - not may(anyone("prone"), "move")
      - not may(anyone("asleep prone"), "stand")
      - not may(anyone(), "charge", anyone("hidden"))
      # The day. To "leave" the field, the other model is the foes' knight.
      - not may(anyone(), "leave", anyone("knight"), day=Day(quest=quests["the_keeper_of_the_ford"]))
      - may(anyone(), "leave", lose(anyone("knight"), 1), day=Day(quest=quests["the_keeper_of_the_ford"]))
      - not may(anyone("prize"), "run", day=Day(quest=quests["the_chapel_in_the_waste"]))
      - not may(anyone("knight mace"), "wield", day=Day(omens=[omens["a_vow"]], forsworn=[weapons["mace"]]))

  # The hand weapons that a model may fight with. With none, it finds one that costs nothing.
  - id: hand_weapons
    inputs: {model: Model, day: *day}
    result: >-
      [one for one in model.character.weapons if may(model.replace(weapon=one), "wield", day=day)]
      or [one for one in weapons if one.worth == 0 and not one.missile]
    examples:
      - hand_weapons(anyone("bow")) == [weapons["cudgel"]]

  # A fair choice among them, for an app that does not ask its player.
  - id: best_weapon
    inputs: {model: Model, day: *day}
    result: >-
      max(hand_weapons(model, day), key=lambda weapon: len(weapon.injuries) + 2 * weapon.heft)
    examples:
      - best_weapon(anyone("lance sword mounted")) == weapons["sword"]
      - best_weapon(anyone("lance sword mounted charged")) == weapons["lance"]
