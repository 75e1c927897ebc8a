title: God
description: Somebody for a cleric or a saint to pray to.
x-plural: gods
required: [text, domain, school]
properties:
  domain: {type: string, x-print: subtitle, description: What the god cares about.}
  school:
    type: string
    x-ref: school
    x-print: line
    description: Its clerics learn this school's spells, and its saints suffer its tables.
