"""Running the rounds: drafts, tables, clocks and the final."""
