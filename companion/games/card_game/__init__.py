"""Cpl Ferro's card game: an ordinary pack, on the phones or on the table."""
