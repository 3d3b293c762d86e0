"""Pushing each change to the pages that are open."""
