"""Choosing, starting, resuming and putting away games."""
