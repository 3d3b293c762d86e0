"""From a table's result to the standings."""
