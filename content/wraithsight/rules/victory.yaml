rules:
  - id: winner
    name: How the game ends
    text: >-
      If a seer is destroyed, its wraiths go out like candles and the other player wins at once.
      Otherwise the game ends after the scenario's last round. Check control of the nodes one last
      time, and let both players score once more. The player with more victory points wins. If they
      are level, the seer with more Essence left wins; if that is level too, the game is a draw.
    inputs:
      our_score: int
      their_score: int
      our_essence: {type: int, minimum: 0, description: The Essence that our seer has left.}
      their_essence: {type: int, minimum: 0}
    let:
      on_score: our_essence > 0 and their_essence > 0 and our_score != their_score
      lead: our_score - their_score if on_score else our_essence - their_essence
    result: >-
      "us" if lead > 0 else "them" if lead < 0 else "nobody"
    examples:
      - winner(20, 3, 0, 1) == "them"
      - winner(20, 19, 1, 10) == "us"
      - winner(20, 20, 4, 4) == "nobody"
