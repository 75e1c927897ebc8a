title: Font
description: A font family that a game brings, as files inside the game.
type: object
required: [family, regular]
properties:
  family: {type: string, description: The name that themes and CSS use.}
  regular: {type: string, description: "A TTF, OTF, WOFF or WOFF2 file."}
  bold: {type: string, description: The file for bold text.}
  italic: {type: string, description: The file for italic text.}
  bold_italic: {type: string, description: The file for text that is both.}
