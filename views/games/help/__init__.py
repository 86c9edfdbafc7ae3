"""The rules pages, their search, and the card guide."""
