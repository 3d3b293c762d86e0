"""Outpost Companion: secret hands, a shared log and scoring for games at a real table."""
