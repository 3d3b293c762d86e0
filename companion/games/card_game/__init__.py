"""Cpl Ferro's card game: an ordinary pack, with the app as dealer and referee."""
