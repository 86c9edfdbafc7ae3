"""What every game's own screens are built on."""
