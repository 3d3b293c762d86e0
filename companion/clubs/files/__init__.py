"""The file that takes a club to another laptop."""
