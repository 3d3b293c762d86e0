"""With a real pack the table plays the turns. The app judges only the deal and the end."""
