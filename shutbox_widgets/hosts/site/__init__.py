"""`shutbox site`: the games, explorers and lessons as files for any static host.

Our pages run the widgets on Pyodide, with hosts/worker/. JupyterLite is beside them, to show the
code and to run a notebook that needs Jupyter itself.
"""

from .build import build_site

__all__ = ["build_site"]
