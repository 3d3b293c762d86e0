"""The write path: from a tap, a bot or an event to a stored move."""
