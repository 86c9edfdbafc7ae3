"""Redrawing a phone's screen, and what a widget may know about the phone."""
