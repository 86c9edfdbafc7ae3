"""What is on show: the screen, the panel over it, and messages."""
