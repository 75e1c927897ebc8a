id: wayshielders
name: Wayshielders
subtitle: A role-playing game of the guild below
version: 1.0.0
paper: a4
image: art/cover.svg
theme:
  primary: "#1f2f3d"
  accent: "#d08a1d"
  ink: "#1b1d21"
  tint: "#f5eedf"
  heading_font: serif
  body_font: sans
