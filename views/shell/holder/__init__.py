"""The person who holds this phone, and what they may read and send."""
