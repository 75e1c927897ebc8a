heroes:
  - {name: Squire, skill: 2}
  - {name: Dame Ysolt, skill: 5, mounted: true}
bands:
  - {name: Wayfarers, members: [dame_ysolt, squire]}
checks:
  - id: rides_well
    each: hero
    require: hero.skill >= 3 or not hero.mounted
    message: "{{ hero.name }} cannot ride yet."
