"""The optional tracker: each player's row, the camp, and what follows from them."""
