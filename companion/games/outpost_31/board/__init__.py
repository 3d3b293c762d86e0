"""The map as the app keeps it: where everybody stands, and what he can reach and see."""
