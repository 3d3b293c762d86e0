"""Who sits where. Players are numbers from 0, and nothing here knows of Django."""
