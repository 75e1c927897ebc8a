armies:
  - name: Reed Cutters
    limit: 20
    squads:
      - {unit: punt, models: 5}
