"""Dice, and the buttons that roll them."""
