"""Who sits where. Players are numbers, and nothing here knows of Django."""
