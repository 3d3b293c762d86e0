"""A player's turn, from the fire roll to the pass."""
