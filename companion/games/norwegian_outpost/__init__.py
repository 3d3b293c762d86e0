"""Norwegian Outpost, the expansion to The Thing: The Boardgame."""
