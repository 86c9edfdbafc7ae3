"""Builds the offline site: the whole app, Python and all, as static files."""

from views.launch.site.build import build_site
from views.launch.site.errors import SiteError

__all__ = ["SiteError", "build_site"]
