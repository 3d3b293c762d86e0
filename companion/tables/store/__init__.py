"""Saving a table and announcing that it has changed."""
