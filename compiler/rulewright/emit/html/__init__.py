"""The HTML of cards, books and rosters. Nothing here lays anything out."""
