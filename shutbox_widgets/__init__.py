"""Jupyter widgets that teach probability through the dice game Shut the Box.

`__init__.pyi` lists the public surface; every other module and name is private. Each name is
imported on first use, so that numpy, plotly and ipywidgets load only when needed.
"""

import lazy_loader as _lazy_loader

__version__ = "0.1.0"

__getattr__, __dir__, __all__ = _lazy_loader.attach_stub(__name__, __file__)
