"""How a game is put before the table: its scenes, its emblems and the weight of its news."""
