"""From a table to one viewer's HTML."""
