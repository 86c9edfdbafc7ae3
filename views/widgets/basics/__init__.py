"""What the other widgets are made from."""
