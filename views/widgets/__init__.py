"""Parts of screens. Widgets know nothing of games or storage: they take values and report taps."""
