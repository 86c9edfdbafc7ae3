"""Which language a phone shows, and its translations."""
