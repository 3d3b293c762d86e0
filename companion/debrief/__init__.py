"""What really happened, a group's history, and each seat's notepad."""
