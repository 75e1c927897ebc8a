id: arthurian
name: Arthurian Skirmish
subtitle: Blood, will and fortune in a dark fairy-tale Britain
version: 1.0.0
paper: a4
image: art/cover.svg
theme:
  primary: "#1d2b26"
  accent: "#9c1c24"
  ink: "#1c1a17"
  tint: "#f2ecdc"
  heading_font: serif
  body_font: serif
