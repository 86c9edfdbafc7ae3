"""Parts of screens. They know no game and no library: they take values and give back taps."""
