"""The winner, sharing the result, and choosing the next game."""
