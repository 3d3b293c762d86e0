"""Outpost 31, Cpl Ferro's board game. The phones hold the deck, and the table keeps the map."""
