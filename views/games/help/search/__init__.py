"""Answering a typed question from a game's rules, in any language. Nothing here draws."""
