"""Rats to Riches: the Swindle ledger, pipes, careers and the Big Cheese."""

# Defined here so that the home screen can show it without importing the rules.
USUAL_TARGET = 100
