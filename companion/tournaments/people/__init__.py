"""Who is at an event: its players, their badges and its staff."""
