"""What a change to past moves would do, worked out before it is made."""
