"""Tables: storing a game, taking its commands and showing it on every screen."""
