id: glog
name: GLOG Spellcasting
subtitle: Four dice, five kinds of caster and three chances to stop
version: 1.0.0
paper: a4
image: art/cover.svg
theme:
  primary: "#2c2140"
  accent: "#8aa626"
  tint: "#f1f2e4"
  heading_font: serif
  body_font: sans
