"""What leaves the app: printed pages, spreadsheets, and the file that restores an event."""
