"""Small parts that any game may use."""
