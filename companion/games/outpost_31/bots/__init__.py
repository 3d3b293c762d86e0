"""Bots that play whole turns on the app's map, from what is public and their own secrets."""
