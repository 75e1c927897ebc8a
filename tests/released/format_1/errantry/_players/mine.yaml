heroes:
  - {name: Sir Bran, skill: 4, mounted: true}
  - {name: Squire, skill: 1}
bands:
  - {name: Strays, members: [sir_bran, squire]}
