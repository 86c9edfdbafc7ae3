"""Rat-A-Tat Cat: round scores and bust limits."""
