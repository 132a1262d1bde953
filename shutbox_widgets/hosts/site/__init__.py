"""`shutbox site`: the games, explorers and lessons as files for any static host.

The site is our own pages around JupyterLite, which runs Python in the visitor's browser.
"""

from .build import build_site

__all__ = ["build_site"]
