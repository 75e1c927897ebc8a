digests:
  - {id: triggers, name: What builds Peril, of: triggers, fields: [peril]}
  - {id: conditions, name: Conditions, of: conditions}
  - {name: Backgrounds, of: backgrounds}
  - {id: ties, name: Ties to the guild, of: ties}
  - {name: Languages, of: languages}
  - {name: Weapons, of: weapons, fields: [damage, range, hands, load, price]}
  - {id: items, name: Armor and gear, of: items, fields: [armor, load, price]}
