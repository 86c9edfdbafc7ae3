"""What surrounds a screen or a panel."""
