"""What the games that are scored by rounds share: entering a round, mending one, and the sheet."""
