"""Builds the offline site: the whole app, Python and all, as static files."""
