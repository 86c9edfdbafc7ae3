"""The one door: commands, and the service that checks, saves and announces them."""
