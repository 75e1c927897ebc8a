constants:
  - {name: Men per figure, value: 20}
  - {name: Beasts per model, value: 5}
  - {name: Hero level, value: 3}
  - name: General's floor
    id: generals_floor
    value: 0
    text: The lowest random factor that a general can have.
  - name: Defence factor
    value: 3
    text: The row of the casualty chart that gives a fighter's Defence.
  - name: Killing lead
    value: 3
    text: Without the chart, the lead that kills.
  - name: Front rank risk
    value: 2
    text: How many times greater a general's risk is in the front rank.

custom_dice:
  - name: Averaging die
    id: averaging
    faces: [2, 3, 3, 4, 4, 5]
