"""Serving, and looking after the database: backups, restores and the server's limits."""
