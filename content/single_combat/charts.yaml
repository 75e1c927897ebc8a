custom_dice:
  - name: Averaging die
    id: averaging
    faces: [2, 3, 3, 4, 4, 5]

charts:
  - name: Weapon against armour
    id: factors
    row_title: Weapon
    row_kind: weapon
    column_kind: armour
    columns: [unarmoured, medium, heavy, extra_heavy, cavalry, elephant, dragon_scale]
    rows:
      bow: [4, 3, 1, 0, 2, 1, 0]
      crossbow: [3, 2, 2, 2, 2, 1, 1]
      sling: [3, 2, 2, 1, 2, 0, 0]
      javelin: [3, 2, 1, 0, 2, 2, 2]
      dragonfire: [3, 1, 1, 1, 2, 2, 0]
      other_infantry: [4, 3, 2, 1, 3, 1, 1]
      long_spear: [3, 2, 1, 0, 4, 2, 1]
      great_axe: [4, 4, 4, 2, 3, 2, 2]
      flail: [3, 3, 2, 2, 2, 0, 0]
      dagger: [3, 2, 1, 2, 1, 0, 1]
      lance: [3, 2, 2, 1, 2, 1, 2]
      elephant_or_chariot_horse: [3, 3, 2, 1, 3, 2, 1]
      fangs_and_claws: [4, 3, 2, 0, 3, 2, 2]

  # Casualties double with every three steps of the factor.
  - name: Casualties
    row_title: Factor
    column_title: Figures
    columns: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
    rows:
      -10: [0, 0, 0, 0, 0, 0, 1, 1, 1, 1]
      -9: [0, 0, 0, 0, 0, 1, 1, 1, 1, 1]
      -8: [0, 0, 0, 1, 1, 1, 1, 1, 1, 1]
      -7: [0, 0, 0, 1, 1, 1, 1, 1, 1, 2]
      -6: [0, 0, 1, 1, 1, 1, 1, 2, 2, 2]
      -5: [0, 1, 1, 1, 1, 2, 2, 2, 2, 3]
      -4: [0, 1, 1, 1, 2, 2, 2, 3, 3, 3]
      -3: [0, 1, 1, 2, 2, 2, 3, 3, 4, 4]
      -2: [1, 1, 2, 2, 3, 3, 4, 4, 5, 5]
      -1: [1, 1, 2, 3, 3, 4, 4, 5, 6, 6]
      0: [1, 2, 2, 3, 4, 5, 6, 6, 7, 8]
      1: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
      2: [1, 3, 4, 5, 6, 8, 9, 10, 11, 13]
      3: [2, 3, 5, 6, 8, 10, 11, 13, 14, 16]
      4: [2, 4, 6, 8, 10, 12, 14, 16, 18, 20]
      5: [3, 5, 8, 10, 13, 15, 18, 20, 23, 25]
      6: [3, 6, 10, 13, 16, 19, 22, 26, 29, 32]
      7: [4, 8, 12, 16, 20, 24, 28, 32, 36, 40]
      8: [5, 10, 15, 20, 25, 30, 35, 40, 45, 50]
      9: [6, 13, 19, 26, 32, 38, 45, 51, 58, 64]
      10: [8, 16, 24, 32, 40, 48, 56, 64, 72, 80]
      11: [10, 20, 30, 40, 50, 60, 70, 80, 90, 100]
      12: [13, 25, 38, 51, 64, 76, 89, 102, 114, 127]

  # The steps of factor that so many figures are worth: three for each doubling.
  - name: Weight
    row_title: Figures
    columns: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
    rows:
      Weight: [0, 3, 5, 6, 7, 8, 8, 9, 10, 10]

  - name: The price of figures
    id: figure_prices
    row_title: Figures
    columns: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
    rows:
      Points: [0, 18, 29, 36, 43, 49, 54, 58, 62, 65]

  - name: The price of Physique
    id: physique_prices
    row_title: Physique
    columns: [1, 2, 3, 4, 5]
    rows:
      Points: [0, 1, 3, 6, 11]
