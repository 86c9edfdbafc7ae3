"""Rats to Riches: the Swindle ledger, pipes, careers and the Big Cheese."""
