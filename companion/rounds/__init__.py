"""What the games that are scored by rounds share."""
