delvers:
  - {name: Wenna, might: 5, spells: [grave_frost]}
