id: arthurian
name: Arthurian Skirmish
subtitle: Blood, will and fortune in a dark fairy-tale Britain
version: 1.1.0
paper: a4
image: art/cover.svg
theme:
  style: tome
  primary: "#1f4592"
  accent: "#c8981e"
  ink: "#1c1a17"
  tint: "#eef2fa"
  heading_font: Alegreya

constants:
  # Stats
  lowest_stat: 1
  highest_stat: 10
  ordinary_stat: 4        # This, or one more, is ordinary.

  # The field, in inches
  table_size: 36
  muster_depth: 6
  river_width: 4
  ford_width: 6
  near: 6

  # The turn
  quest_turns: 8
  horse_speed: 3
  run_times: 2            # What running multiplies a move by.
  leaving_steps: 1        # How much harder than fair it is to leave a fight.
  actions: [shoot, cast, bind, bind_self, hearten, hide, parley, joust, duel, attempt]
  other_deeds: [move, run, charge, stand, wield, step_in, refuse, leave]

  # Fights
  fight_die: 8            # For fights, armour and initiative.
  charge_bonus: 1
  helper_bonus: 2
  rider_bonus: 1          # Against a foe on foot.
  prone_penalty: 2
  shield_armour: 1

  # The suits
  graze_hearts: 1
  nerve_passed: 1         # Spades lost.
  nerve_failed: 4
  hearten_spades: 2
  knight_diamonds: 1      # More than a retainer is dealt.

  # Jousts and duels
  challenge_range: 12
  joust_courses: 3
  duel_passes: 3          # In each turn.
  guard_bonus: 2
  shame_spades: 3         # For refusing a challenge, or meddling in one.
  defeat_spades: 2

  # Renown
  model_worth: 20         # For being there at all.
  free_stat: 3            # Only points above this count, so a low stat buys nothing.
  stout_total: 8          # Toughness and armour. Beyond it, each point stops a larger share of blows.
  stout_worth: 14
  great_stat: 7
  great_worth: 14         # More for each point above a great stat.
  knight_times: 2         # A quest hangs on its knight.
  shield_worth: 2
  horse_worth: 16
  knight_prowess: 8       # The most in an even match.
  retainer_prowess: 6
  most_stout: 10          # The most Toughness and armour, likewise.
  most_abilities: 3
  even_models: 5
  even_renown: 650
