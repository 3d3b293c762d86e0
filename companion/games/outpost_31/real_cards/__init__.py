"""Playing with the printed deck, of which the app knows only what it is told."""
