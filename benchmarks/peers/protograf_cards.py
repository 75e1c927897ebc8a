"""The benchmark card in protograf, from cards.csv in the current folder."""

import protograf as p

p.Create(filename="protograf.pdf", paper="A4", margin=0.9)
p.Data(filename="cards.csv")
p.Deck(width=6.35, height=8.89)


def words(field, x, y, width, height, size, **style):
    text = p.T(f"{{{{ {field} }}}}")
    return p.text(
        text=text, x=x, y=y, width=width, height=height, font_size=size, wrap=True, **style
    )


parts = [
    p.rectangle(x=0.3, y=0.3, width=5.75, height=0.8, fill="#1f4e5f", stroke="#1f4e5f"),
    p.text(text=p.T("{{ name }}"), x=0.5, y=0.85, font_size=11, stroke="white", align="left"),
    p.text(text=p.T("{{ rank }}"), x=5.7, y=0.85, font_size=11, stroke="white"),
    p.text(text=p.T("{{ type }}"), x=0.4, y=1.6, font_size=8.5, align="left"),
    words("text", 0.3, 3.1, 5.75, 4.4, 8.5, align="left"),
    words("flavour", 0.3, 7.6, 5.75, 1.0, 8, align="left"),
]
for place, stat in enumerate(("speed", "essence", "resilience", "attack")):
    x = 0.3 + place * 1.46
    parts += [
        p.rectangle(x=x, y=1.9, width=1.36, height=1.0, fill="#e8eef0", stroke="#e8eef0"),
        p.text(text=stat.upper(), x=x + 0.68, y=2.2, font_size=6),
        p.text(text=p.T(f"{{{{ {stat} }}}}"), x=x + 0.68, y=2.7, font_size=11),
    ]
p.Card("all", *parts)
p.Save()
