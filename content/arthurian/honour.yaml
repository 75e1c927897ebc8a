aims:
  - {name: Shield, hit: fair, shock: easy, lean: -1, score: 1}
  - {name: Breast, hit: hard, shock: fair, lean: 0, score: 2}
  - {name: Helm, hit: dire, shock: dire, lean: 1, score: 3}

guards:
  - {name: Press, beats: feint, heft: 2, spades: 0}
  - {name: Feint, beats: ward, heft: 0, spades: 1}
  - {name: Ward, beats: press, heft: -2, spades: 2}
