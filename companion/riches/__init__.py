"""Rats to Riches: the Swindle ledger, pipes, careers and the Big Cheese."""

# Here, so that the home screen can name it without importing the rules.
USUAL_TARGET = 100
