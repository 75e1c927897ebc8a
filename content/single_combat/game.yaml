id: single_combat
name: Single Combat
subtitle: Duels of champions, heroes and monsters for any role-playing game
version: 1.0.0
paper: a4
image: art/cover.svg
theme:
  primary: "#5a1420"
  accent: "#b9852b"
  ink: "#211a17"
  tint: "#f6eddc"
  heading_font: serif
  body_font: serif
