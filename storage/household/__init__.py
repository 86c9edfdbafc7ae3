"""The family's players and settings, and what one game leaves for the next."""
