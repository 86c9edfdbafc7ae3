"""The score sheet's screens."""
