"""Panels that belong to no game, and the pads and fields inside them."""
