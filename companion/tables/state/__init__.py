"""A table as it was read, and who is looking at it."""
