"""One open copy of the app: who holds it, what it shows, and what becomes of a tap."""
