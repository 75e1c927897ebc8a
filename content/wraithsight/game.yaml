id: wraithsight
name: Wraithsight
subtitle: A miniatures game of summoners and the nodes they fight for
version: 1.1.0
paper: a4
image: art/cover.svg
theme:
  primary: "#26204d"
  accent: "#1f9e94"
  ink: "#1b1a24"
  tint: "#eeedf6"
  heading_font: Alegreya
  body_font: sans

# Each number that both a rule and the book use. Change it here and both follow.
constants:
  # Power
  least_tap: 3            # fewest points from tapping
  node_reach: 1           # inches from which a wraith takes a node
  spell_rank: 1
  failed_spell: 2         # most paid for a failed casting roll

  # Summoning
  least_rank: 2           # of a wraith
  small_rank: 3           # up to which a wraith can skitter
  great_rank: 5           # from which a wraith is a danger to a seer
  summon_range: 3         # inches from the seer or a node to a new wraith
  shielder_range: 6       # inches that a Shielder keeps clear
  usual_avatar_cost: 10

  # Sight
  seer_rank: 10
  warlock_rank: 6
  support_rank: 2
  deepest_hiding: 6       # inches of soft terrain that hide anything

  # Fighting
  melee_range: 1          # inches within which enemies are engaged
  cover_guard: 2
  veil: 6                 # Defence that a seer adds against guns
  veil_wounds: 1          # most wounds that a seer takes from one gun
  banishing_calibre: 2
  focus_skill: 1          # bonus to rolls in focus
  most_empowered: 2       # points spent on one attack in focus
  shaken_penalty: 2
  ammunition_made: 3      # tokens for one point
  ammunition_range: 3

  # Faction tricks
  trick_range: 3
  most_requisitioned: 2   # Essence in a turn
  most_friends: 3         # counted in a Phalanx

  # Forces and the table
  standard_points: 100
  most_support: 3
  table_size: 36          # inches along each side
