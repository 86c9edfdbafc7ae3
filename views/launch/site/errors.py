class SiteError(Exception):
    """The site can't be built. The text says why, for the person who asked."""
