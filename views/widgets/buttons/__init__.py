"""Buttons, and rows of them."""
