"""What is in the box: the cards, the counters, the map and the printed kit."""
