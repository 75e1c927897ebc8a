pieces:
  # Tokens
  - {name: Node, shape: hex, size: 32mm, icon: node, named: false, colour: "#14756e", count: 9}
  - name: Dusk control
    shape: round
    size: 15mm
    icon: moon
    named: false
    count: 11
  - name: Dawn control
    shape: round
    size: 15mm
    icon: sun
    named: false
    colour: "#e9c45f"
    count: 11
  - name: Magic point
    shape: round
    size: 15mm
    icon: magic
    named: false
    colour: "#5b4bb5"
    count: 28
  - {name: Focus, shape: round, size: 22mm, icon: eye, colour: "#0d0a1c", count: 2}
  - {name: Condition, size: 19mm, named: true, for: conditions, count: 8}
  - name: Spell mark
    size: 15mm
    icon: star
    named: false
    colour: "#14756e"
    count: 8
  - name: Ammunition
    shape: round
    size: 13mm
    icon: bullet
    named: false
    colour: "#c9ccd6"
    count: 12
  - name: Gold ammunition
    shape: round
    size: 13mm
    icon: bullet
    named: false
    colour: "#c9962f"
    count: 6
  - {name: Phalanx call, size: 19x14mm, faction: aegypteans, for: '["Shields", "Spears"]'}
  - {name: Obelisk, shape: round, size: 1in, icon: obelisk, faction: aegypteans}

  # Tracks and templates
  - name: Rounds and score
    colour: "#eeedf6"
    tracks:
      - {name: Round, to: 6, size: 16mm}
      - {name: Victory points, from: 0, to: 49, size: 16mm}
  - {name: Area 2, shape: round, size: 4in, ruler: in, colour: "#dff7f1"}
  - {name: Area 3, shape: round, size: 6in, ruler: in, colour: "#e4e1f5"}

  # Standees, each as wide as its base
  - {name: Caster, shape: standee, size: 25x36mm, named: true, for: seers + warlocks}
  - {name: Support unit, shape: standee, size: 40x40mm, named: true, for: support_units, count: 3}
  - name: Small wraith
    shape: standee
    size: 25x30mm
    named: true
    for: "[wraith for wraith in wraiths if wraith.base == 2]"
    count: 3
  - name: Great wraith
    shape: standee
    size: 40x44mm
    named: true
    for: "[wraith for wraith in wraiths if wraith.base == 3]"
  - name: Vast wraith
    shape: standee
    size: 60x60mm
    named: true
    for: "[wraith for wraith in wraiths if wraith.base > 3]"

blank_sheets:
  - name: Force sheet
    kind: force
    lines: {options: 3, warlocks: 2, support: 3, repertoire: 8}
    tracks: {Magic points: 14}
    text: One seer, each warlock once at most, and up to {{ most_support }} support units.
