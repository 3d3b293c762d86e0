"""What the game tells a newcomer, and the lesson that it coaches them through."""
