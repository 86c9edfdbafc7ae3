"""The log, and correcting a past move from it."""
