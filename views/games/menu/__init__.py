"""A game's menu, and the panels that open from it."""
