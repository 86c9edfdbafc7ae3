"""Saved games, players and settings, in TinyDB files."""
