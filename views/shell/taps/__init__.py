"""What a button does, and the guard that decides whether a tap counts."""
