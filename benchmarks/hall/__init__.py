"""The speed targets, on the real server playing real games: `python -m benchmarks.hall`."""
