x-plural: bands
x-list:
  cards: band.members
  totals: {worth: sum(member.worth for member in band.members)}
properties:
  members: {type: array, items: {type: string, x-ref: hero}}
