"""Versions of one game from several phones. Start at merging.py, or docs/merging.md."""
