"""The games' files: loading them, keeping them open, and their index."""
