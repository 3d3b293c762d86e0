"""Nechto, a game of hidden moves. The app is its game master."""
