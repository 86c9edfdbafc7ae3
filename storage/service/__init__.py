"""The commands that screens send, and the service that checks, saves and announces them."""
