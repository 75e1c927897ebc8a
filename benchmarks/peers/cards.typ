// The benchmark card in Typst, nine to an A4 page.
#set page(paper: "a4", margin: (x: 9.75mm, y: 15mm))
#set text(size: 8.5pt)

#let stat(label, value) = box(width: 100%, inset: 1mm, fill: rgb("#e8eef0"), align(center)[
  #text(6pt, upper(label)) \ #text(11pt, weight: "bold", str(value))
])

#let card(it) = box(width: 63.5mm, height: 88.9mm, stroke: 0.2pt, inset: 3mm)[
  #block(width: 100%, fill: rgb("#1f4e5f"), inset: 2mm, text(11pt, white, weight: "bold")[
    #it.name #h(1fr) #it.rank
  ])
  #emph(it.type)
  #grid(columns: (1fr,) * 4, gutter: 1mm,
    ..("speed", "essence", "resilience", "attack").map(key => stat(key, it.at(key))))
  #it.text
  #place(bottom, emph(it.flavour))
]

#for sheet in json("cards.json").chunks(9) {
  page(grid(columns: 3, ..sheet.map(card)))
}
