"""One open copy of the app: its user, its current screen, and how it handles taps."""
