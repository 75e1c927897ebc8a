id: wraithsight
name: Wraithsight
subtitle: A miniatures game of summoners and the nodes they fight for
version: 1.0.0
paper: a4
image: art/cover.svg
theme:
  primary: "#26204d"
  accent: "#1f9e94"
  ink: "#1b1a24"
  tint: "#eeedf6"
  heading_font: serif
  body_font: sans
