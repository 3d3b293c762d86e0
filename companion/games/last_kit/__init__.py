"""The Last Kit, a toy game that docs/adding-a-game.md builds step by step."""
