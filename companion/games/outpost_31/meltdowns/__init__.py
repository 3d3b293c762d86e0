"""The middle pile is turned up, and its effects are played in order."""
