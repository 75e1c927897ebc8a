id: single_combat
name: Single Combat
subtitle: Duels of champions, heroes and monsters for any role-playing game
version: 1.1.0
paper: a4
image: art/cover.svg
theme:
  primary: "#1d1512"
  accent: "#c8622d"
  ink: "#1d1512"
  tint: "#f7e8d8"
  heading_font: Alegreya
rulebook:
  words:
    labels: {keywords: Weapon traits}

constants:
  men_per_figure: 20
  beasts_per_model: 5
  hero_level: 3
  generals_floor: 0       # the lowest random factor that a general can have
  defence_factor: 3       # the row of the casualty chart that gives Defence
  killing_lead: 3         # without the chart
  front_rank_risk: 2      # how many times greater a general's risk is there
  champion_purse: 70
  fair_gap: 5             # the most that the points of a fair duel differ
  fair_glory: 2           # for winning one
  upset_glory: 4          # for beating a dearer opponent than that
  shield_cost: 6
  general_cost: 6
  marksman_figures: 4     # a missile weapon costs 1 more for each figure above this
  figures_per_feat: 2
  figures_per_support: 2  # so many of the companions' figures add one to the leader's
