"""When a phone is drawn, and what a widget may know about it."""
